package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesTest {
    private static final Rect TILE = new Rect(0, 0, 8, 8);

    @Provide
    Arbitrary<Rect> rects() {
        return Arbitraries.integers()
                .between(-2, 6)
                .list()
                .ofSize(4)
                .map(n -> new Rect(n.get(0), n.get(1), n.get(2), n.get(3)));
    }

    @Property(seed = "4")
    void rectanglesOverlapExactlyWhenTheyShareAPixel(@ForAll("rects") Rect a, @ForAll("rects") Rect b) {
        boolean shared = false;
        for (int x = -2; x < 12; x++) {
            for (int y = -2; y < 12; y++) shared |= a.contains(x, y) && b.contains(x, y);
        }
        assertEquals(shared, a.overlaps(b));
    }

    @ParameterizedTest
    @CsvSource({
        "4, 4, 1, true", "4, 4, 100, true", "12, 4, 4, false", "12, 4, 4.1, true",
        "11, 12, 5, false", "11, 12, 5.1, true", "4, 4, 0, false", "4, 4, -3, false"
    })
    void aCircleMustReachPastARectanglesEdgeOrCorner(double x, double y, double radius, boolean overlaps) {
        assertEquals(overlaps, new Circle(x, y, radius).overlaps(TILE));
    }

    @Test
    void circlesThatOnlyTouchDoNotOverlap() {
        Circle circle = new Circle(0, 0, 2);
        assertFalse(circle.overlaps(new Circle(3, 4, 3)));
        assertTrue(circle.moved(0.1, 0).overlaps(new Circle(3, 4, 3)));
        assertFalse(circle.overlaps(new Circle(0, 0, 0)));
        assertFalse(circle.overlaps(new Rect(0, 0, 0, 1)));
    }

    @Test
    void aRectangleCanBeGivenByItsCentreOrAnyTwoCorners() {
        assertEquals(TILE, Rect.around(TILE.centreX(), TILE.centreY(), 8, 8));
        assertEquals(TILE, Rect.between(8, 0, 0, 8));
        assertEquals(new Rect(9, 19, 10, 10), TILE.moved(10, 20).grown(1));
    }
}
