package vblank.project.art;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Dimension;
import java.awt.Point;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private final Sketcher hand = new Sketcher(new Grid(5, 4), new Brush.Stamp(Grid.of(1)));

    @Test
    void aFastPencilLeavesNoGapsAndIsOneChange() {
        assertEquals(
                "11111 ....1 ....1 ....1",
                hand.drag(Tool.PENCIL, -3, 0, 4, 0, 4, 9).picture());
        assertEquals(1, hand.changes);
    }

    @Test
    void aShapeIsOnlyWhereTheDragEnded() {
        assertEquals(
                "111.. 1.1.. 111.. .....",
                hand.drag(Tool.RECTANGLE, 0, 0, 4, 3, 2, 2).picture());
    }

    @Test
    void fillingStopsAtAnEllipse() {
        hand.drag(Tool.ELLIPSE, 0, 0, 4, 3).drawing.brush = new Brush.Stamp(Grid.of(2));
        assertEquals(".111. 12221 12221 .111.", hand.drag(Tool.FILL, 2, 1).picture());
    }

    @Test
    void aCircleHasNoSpikes() {
        var large = new Sketcher(new Grid(10, 10), new Brush.Stamp(Grid.of(1)));
        assertTrue(large.drag(Tool.ELLIPSE, 0, 0, 9, 9).picture().startsWith("...1111... "));
    }

    @Test
    void fillingAndMirroringKeepToATile() {
        hand.drawing.tiles = new TileGrid(new Dimension(2, 2));
        hand.drag(Tool.FILL, 0, 0).drawing.mirrorAcross = true;
        assertEquals("11... 11... ..... ..11.", hand.drag(Tool.PENCIL, 2, 3).picture());
    }

    @Test
    void aSelectionThatIsMovedOnUncoversWhatItPassedOver() {
        hand.drag(Tool.PENCIL, 2, 0).drawing.brush = new Brush.Stamp(Grid.of(2));
        hand.drag(Tool.PENCIL, 0, 0).drag(Tool.SELECT, 0, 0, 0, 1).drag(Tool.SELECT, 0, 0, 2, 0);
        assertEquals("..2.. ..... ..... .....", hand.picture());
        hand.drawing.move(1, 0);
        assertEquals("..12. ..... ..... .....", hand.picture());
    }

    @Test
    void aBlockOfTilesRepeatsWithoutSmearing() {
        hand.drawing.brush = new Brush.Stamp(new Grid(2, new int[] {1, 2, 3, 4}));
        assertEquals(
                ".1212 .3434 ..... .....", hand.drag(Tool.PENCIL, 1, 0, 3, 0).picture());
        assertEquals(new Grid(2, new int[] {2, 1}), hand.drag(Tool.PICKER, 2, 0, 3, 0).picked);
        assertEquals(1, hand.changes);
    }

    @Test
    void hoveringChangesNothing() {
        hand.drawing.hover(Tool.PENCIL, new Point(1, 1));
        assertEquals("..... .1... ..... .....", hand.picture());
        hand.drawing.move(1, 0);
        hand.drawing.pose(Pose.FLIP_DOWN);
        assertEquals("..... ..... ..... .....", hand.picture());
        assertEquals(0, hand.changes);
    }
}
