/** The exercises. */
package vblank.course.exercises;
