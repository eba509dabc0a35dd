/** Errors as users see them, in the book's layout or the rich one. */
package dev.trufflelox.launcher.report;
