/** The number on the installed site's icon. 0 takes it off. */
export const showBadge = (turns) => navigator.setAppBadge?.(turns).catch(() => {});
