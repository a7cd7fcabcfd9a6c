/**
 * Marks a class. {@link vblank.course.grading.HandIns} finds the students, {@link vblank.course.grading.Attempt} picks
 * the files that count, and a {@link vblank.course.grading.Scheme} marks them in a second JVM.
 */
package vblank.course.grading;
