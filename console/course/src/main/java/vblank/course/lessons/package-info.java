/** The lessons as plain data, from which the window, the manual and the tests of their claims all work. */
package vblank.course.lessons;
