package vblank.course;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class SlideTest {
    @Test
    void anExcerptIsNumberedAsInTheFile() {
        for (Slide slide :
                List.of(Slide.of("Flip", "scenery/Bars"), Slide.of("World", "scenery/TurnTable"), Slide.of("Stale"))) {
            List<String> shown =
                    slide.excerpt().text().lines().map(String::strip).toList();
            List<String> inFile = slide.source()
                    .lines()
                    .skip(slide.excerpt().firstLine() - 1)
                    .limit(shown.size())
                    .map(String::strip)
                    .toList();
            assertEquals(inFile, shown);
            assertTrue(shown.size() > 5 && shown.size() <= 30);
        }
    }
}
