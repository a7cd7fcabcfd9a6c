/**
 * An {@link vblank.course.exercises.Exercise} is a folder of files. An {@link vblank.course.exercises.Examiner} runs its
 * checks on an answer, for the student and for the teacher alike.
 */
package vblank.course.exercises;
