"""From band strengths to dots. Knows nothing of MkDocs."""
