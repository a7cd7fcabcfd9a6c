/** Stand-ins for the few parts of the console that need reflection, a class loader or the desktop's libraries. */
package vblank.web.console;
