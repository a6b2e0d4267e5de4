export default {
  title: "Kettle",
  url: "https://example.org",
  baseUrl: "/kettle/",
  presets: [["classic", { blog: false }]],
  themeConfig: {
    colorMode: { respectPrefersColorScheme: true },
    footer: { style: "dark", copyright: "Water" },
  },
};
