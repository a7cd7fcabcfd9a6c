/** How the exporter is told to change a class of the JDK or of the console, for the page only. */
package vblank.web.patch;
