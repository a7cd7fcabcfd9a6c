/**
 * Guided tours of the patterns. A {@link vblank.desktop.lessons.Lesson} is plain data, from which the window, the manual
 * and the tests of its claims all work; {@link vblank.desktop.lessons.LessonGuide} leads through them in the lab.
 */
package vblank.desktop.lessons;
