"""The few words that we add to a page, in the page's language."""

import json
from typing import NamedTuple

from mkdocs_dither.html.document import Document


class Wording(NamedTuple):
    copy: str
    copied: str
    pause: str
    play: str


# By the language's code, in lower case.
WORDINGS = {
    "ar": Wording("نسخ", "تم النسخ", "إيقاف الخلفية مؤقتًا", "تشغيل الخلفية"),
    "bg": Wording("Копиране", "Копирано", "Спиране на фона", "Пускане на фона"),
    "ca": Wording("Copia", "Copiat", "Atura el fons", "Reprodueix el fons"),
    "cs": Wording("Kopírovat", "Zkopírováno", "Pozastavit pozadí", "Přehrát pozadí"),
    "da": Wording("Kopiér", "Kopieret", "Sæt baggrunden på pause", "Afspil baggrunden"),
    "de": Wording("Kopieren", "Kopiert", "Hintergrund anhalten", "Hintergrund abspielen"),
    "el": Wording("Αντιγραφή", "Αντιγράφηκε", "Παύση του φόντου", "Αναπαραγωγή του φόντου"),
    "en": Wording("Copy", "Copied", "Pause the background", "Play the background"),
    "es": Wording("Copiar", "Copiado", "Pausar el fondo", "Reproducir el fondo"),
    "fa": Wording("کپی", "کپی شد", "توقف پس‌زمینه", "پخش پس‌زمینه"),
    "fi": Wording("Kopioi", "Kopioitu", "Pysäytä tausta", "Toista tausta"),
    "fr": Wording("Copier", "Copié", "Mettre le fond en pause", "Animer le fond"),
    "he": Wording("העתקה", "הועתק", "השהיית הרקע", "הפעלת הרקע"),
    "hi": Wording("कॉपी करें", "कॉपी हो गया", "पृष्ठभूमि रोकें", "पृष्ठभूमि चलाएँ"),
    "hu": Wording("Másolás", "Másolva", "Háttér szüneteltetése", "Háttér lejátszása"),
    "id": Wording("Salin", "Tersalin", "Jeda latar belakang", "Putar latar belakang"),
    "it": Wording("Copia", "Copiato", "Metti in pausa lo sfondo", "Riproduci lo sfondo"),
    "ja": Wording("コピー", "コピーしました", "背景を一時停止", "背景を再生"),
    "ko": Wording("복사", "복사됨", "배경 일시 정지", "배경 재생"),
    "nl": Wording("Kopiëren", "Gekopieerd", "Achtergrond pauzeren", "Achtergrond afspelen"),
    "no": Wording("Kopier", "Kopiert", "Sett bakgrunnen på pause", "Spill av bakgrunnen"),
    "pl": Wording("Kopiuj", "Skopiowano", "Wstrzymaj tło", "Odtwórz tło"),
    "pt": Wording("Copiar", "Copiado", "Pausar o fundo", "Reproduzir o fundo"),
    "ro": Wording("Copiază", "Copiat", "Oprește fundalul", "Redă fundalul"),
    "ru": Wording("Копировать", "Скопировано", "Приостановить фон", "Воспроизвести фон"),
    "sk": Wording("Kopírovať", "Skopírované", "Pozastaviť pozadie", "Prehrať pozadie"),
    "sv": Wording("Kopiera", "Kopierat", "Pausa bakgrunden", "Spela upp bakgrunden"),
    "th": Wording("คัดลอก", "คัดลอกแล้ว", "หยุดพื้นหลังชั่วคราว", "เล่นพื้นหลัง"),
    "tr": Wording("Kopyala", "Kopyalandı", "Arka planı duraklat", "Arka planı oynat"),
    "uk": Wording("Копіювати", "Скопійовано", "Призупинити тло", "Відтворити тло"),
    "vi": Wording("Sao chép", "Đã sao chép", "Tạm dừng hình nền", "Phát hình nền"),
    "zh": Wording("复制", "已复制", "暂停背景", "播放背景"),
    "zh-hant": Wording("複製", "已複製", "暫停背景", "播放背景"),
}
_WRITTEN_AS = {"nb": "no", "nn": "no", "zh-hk": "zh-hant", "zh-mo": "zh-hant", "zh-tw": "zh-hant"}
LANGUAGES = (*WORDINGS, *_WRITTEN_AS)  # every code that `wording_in` knows


def wording_in(language: str) -> Wording:
    """Returns the words for a code such as `de`, `pt-BR` or `zh_TW`, or else the English ones."""
    subtags = language.strip().lower().replace("_", "-").split("-")
    for code in "-".join(subtags[:2]), subtags[0]:
        if found := WORDINGS.get(_WRITTEN_AS.get(code, code)):
            return found
    return WORDINGS["en"]


def wording_of(document: Document) -> Wording:
    """Returns the words for a page. Where its theme has a translation, that comes first."""
    wording = wording_in(document.root_attributes.get("lang", ""))
    # Material and Zensical hand their scripts these, with any that the site has overridden.
    config = document.find("script#__config")
    own = json.loads(config.text).get("translations", {}) if config else {}
    return wording._replace(
        copy=own.get("clipboard.copy") or wording.copy,
        copied=own.get("clipboard.copied") or wording.copied,
    )
