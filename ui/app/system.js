// What differs from one system to another.

export const IS_MAC = navigator.platform.startsWith("Mac");
export const IS_WEBKITGTK =
  navigator.platform.startsWith("Linux") && !navigator.userAgent.includes("Chrome");
