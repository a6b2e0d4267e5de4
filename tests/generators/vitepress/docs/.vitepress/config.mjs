export default {
  title: "Kettle",
  base: "/kettle/",
  themeConfig: { sidebar: [{ text: "First boil", link: "/boil" }], footer: { message: "Water" } },
};
