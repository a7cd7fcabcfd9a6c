package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vblank.api.Sprite;

class AnimationTest {
    private final List<Sprite> sprites = IntStream.range(0, 3)
            .mapToObj(colour -> Sprite.of(1, 1, new int[] {colour}))
            .toList();

    @Test
    void aLoopShowsEachSpriteForTheSameNumberOfUpdates() {
        Animation walk = Animation.loop(0.1, sprites);
        double seconds = 0;
        for (int update = 0; update < 216_000; update++) {
            assertSame(sprites.get(update / 6 % 3), walk.at(seconds));
            seconds += 1.0 / 60;
        }
        assertFalse(walk.isOver(seconds));
    }

    @Test
    void aSinglePlayStartsOnItsFirstSpriteAndStaysOnItsLast() {
        Animation blast = Animation.once(0.1, sprites.get(0), sprites.get(1), sprites.get(2));
        assertSame(sprites.get(0), blast.at(-5));
        assertSame(sprites.get(2), blast.at(Double.POSITIVE_INFINITY));
        assertFalse(blast.isOver(0.29));
        assertTrue(blast.isOver(0.3));
        assertEquals(0.3, blast.duration(), 1e-12);
    }

    @Test
    void anAnimationWithNoSpritesOrNoTimeIsRefused() {
        Stubs.assertRefused(IllegalArgumentException.class, "at least one", () -> Animation.loop(1));
        Stubs.assertRefused(IllegalArgumentException.class, "above 0", () -> Animation.once(0, sprites));
    }

    @Test
    void eachSpriteMayHaveItsOwnTime() {
        List<Sprite> sprites = Sprite.art("123").sheet(1, 1);
        Animation loop = Animation.loop(sprites, 0.1, 0.2, 0.05);
        Animation once = Animation.once(sprites, 0.1, 0.2, 0.05);
        double time = 0;
        for (int update = 0; update < 2100; update++, time += 1 / 60.0) {
            int expected = update % 21 < 6 ? 0 : update % 21 < 18 ? 1 : 2;
            assertEquals(sprites.get(expected), loop.at(time));
            assertEquals(sprites.get(update < 21 ? expected : 2), once.at(time));
            assertEquals(update >= 21, once.isOver(time));
        }
        assertEquals(sprites.get(2), once.at(Double.POSITIVE_INFINITY));
        Stubs.assertRefused(IllegalArgumentException.class, "3, not 1", () -> Animation.loop(sprites, 0.1));
    }
}
