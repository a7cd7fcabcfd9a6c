/** Leads through the lessons in the lab. A shipped game leaves this package out, with the course. */
package vblank.desktop.lessons;
