package vblank.parts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vblank.api.Canvas;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.kit.Easing;

class EffectsTest {
    @Test
    void aTweenThatIsSentElsewhereSetsOffFromWhereItIs() {
        Tween tween = new Tween(0).to(10, 1, Easing.LINEAR);
        assertFalse(tween.update(0.5));
        assertEquals(5, tween.to(0, 1, Easing.OUT).value());
        assertTrue(tween.update(1));
        assertEquals(0, tween.rounded());
    }

    @Test
    void aShakeOutlastsAWeakerOneAndEndsAtRest() {
        Shake shake = new Shake();
        shake.start(8, 1);
        shake.start(1, 0.1);
        shake.update(0.2);
        assertTrue(Math.abs(shake.x()) + Math.abs(shake.y()) > 1);
        shake.update(0.8);
        assertEquals(List.of(0, 0), List.of(shake.x(), shake.y()));
    }

    @Test
    void particlesAreLimitedAndDieAway() {
        try (Bench game = new Bench()) {
            Particles particles = new Particles(game.console);
            particles.burst(8, 8, 1000, Palette.WHITE, Palette.RED);
            assertEquals(Particles.MOST, particles.size());
            particles.update(0.25);
            Canvas canvas = game.console.canvas(16, 16);
            particles.draw(canvas);
            assertTrue(IntStream.range(0, 256).anyMatch(at -> canvas.pixelAt(at % 16, at / 16) == Palette.RED));
            particles.update(0.25);
            assertEquals(0, particles.size());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"IRIS", "WIPE"})
    void aTransitionMakesItsChangeOnceWithEveryPixelHidden(Transition.Kind kind) {
        try (Bench game = new Bench()) {
            Transition transition = new Transition(game.console);
            for (int update = 0; update < 100 && game.done.isEmpty(); update++) {
                transition.start(kind, game.note("changed"));
                transition.update(1.0 / 60);
            }
            Canvas canvas = game.console.canvas(Screen.WIDTH, Screen.HEIGHT);
            transition.draw(canvas);
            assertTrue(IntStream.range(0, 19_200).allMatch(at -> canvas.pixelAt(at % 160, at / 160) == Palette.BLACK));
            transition.update(5);
            assertEquals(List.of("changed"), game.done);
        }
    }
}
