/** From the cookie, since signing in, even in another tab, changes the one that a page was given. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
