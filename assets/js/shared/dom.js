export const byId = (id) => document.getElementById(id);
export const parsePage = (html) => new DOMParser().parseFromString(html, "text/html");
