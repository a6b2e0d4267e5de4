export default { output: "export", basePath: "/kettle", trailingSlash: true };
