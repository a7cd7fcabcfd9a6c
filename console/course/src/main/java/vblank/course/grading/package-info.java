/** Marks a class's hand-ins by running each beside a solution. */
package vblank.course.grading;
