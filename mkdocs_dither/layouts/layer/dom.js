// Short names for what most scripts ask of the document.

export const root = document.documentElement;
export const select = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];
export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const setLength = (element, name, pixels) => element.style.setProperty(name, pixels + "px");

// This script's address. It is read at once, since instant navigation moves the page under it.
export const base = new URL(document.currentScript.src);
