package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FollowCameraTest {
    @ParameterizedTest
    @CsvSource({"true,false", "false,false", "true,true", "false,true"})
    void aSteadyWalkStandsSteadyOnTheScreen(boolean followsBox, boolean wholePixels) {
        var random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            double speed = (random.nextBoolean() ? 1 : -1)
                    * (trial % 2 == 0 ? 5 * random.nextInt(1, 60) : random.nextDouble(2, 300));
            double lag = trial % 5 == 0 ? 0 : random.nextInt(1, 50) / 100.0;
            int width = followsBox ? random.nextInt(1, 20) : 2 * random.nextInt(10);
            double tick = 1.0 / (30 << random.nextInt(3));
            var camera = new FollowCamera().lag(lag).deadZone(random.nextInt(3) * 3, 0);
            camera.jumpTo(10_000 + width / 2.0, 0);
            String walk = "speed " + speed + ", lag " + lag + ", width " + width + ", tick " + tick;
            int settled = 0;
            for (int step = 0; step * tick < 15; step++) {
                double x = 10_000 + speed * step * tick;
                Rect hero = new Rect(wholePixels ? Math.floor(x) : x, 0, width, 8);
                int before = camera.x();
                if (followsBox) camera.follow(hero, tick);
                else camera.follow(hero.centreX(), 0, tick);
                int place = (int) hero.x() - camera.x();
                if (step * tick < 12) settled = place;
                assertEquals(settled, place, walk);
                assertTrue((camera.x() - before) * speed >= 0, walk);
                assertEquals(camera.view().x(), camera.x(), 2, walk);
            }
        }
    }
}
