/**
 * What the checks of an exercise are written with. {@code vblank exercise new} makes an example.
 *
 * <pre>
 * &#64;Check("The ball comes back")
 * public void comesBack(Answer answer) {
 *     TestConsole console = answer.play().run(100);
 *     answer.expect(console.pixel(80, 60) == Palette.YELLOW, "The ball should be at x = 80.");
 * }
 * </pre>
 */
package vblank.course.checks;
