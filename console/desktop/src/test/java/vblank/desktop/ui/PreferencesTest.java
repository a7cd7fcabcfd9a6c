package vblank.desktop.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreferencesTest {
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path folder;

    private Preferences open() {
        return new Preferences(folder, notices::add);
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        Preferences one = open();
        Preferences other = open();
        one.put("recent.1", "C:\\mes jeux é\\new = Ball.java");
        other.put("theme", "light");
        one.save();
        other.save();
        assertEquals(Optional.of("C:\\mes jeux é\\new = Ball.java"), open().get("recent.1"));
        assertEquals(Theme.LIGHT, Theme.of(open()));
        assertEquals(List.of(), notices);
    }

    @Test
    void aFileEditedByHandReadsLikeACleanOneAndNonsenseFallsBack() throws IOException {
        Files.writeString(
                folder.resolve("settings.properties"), "\uFEFFTheme = LIGHT \r\nsound.volume=loud\r\nwindow.x=9999");
        assertEquals(Theme.LIGHT, Theme.of(open()));
        assertEquals(75, open().number("sound.volume", 75, 0, 100));
        assertEquals(100, open().number("window.x", 0, 0, 100));
    }

    @ParameterizedTest
    @ValueSource(strings = {"format=2\ntheme=light", "recent.1=C:\\users"})
    void aFileThatCannotBeReadIsReportedAndNeverWrittenOver(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("settings.properties"), text);
        Preferences preferences = open();
        preferences.put("theme", "dark");
        preferences.save();
        assertEquals(text, Files.readString(file));
        assertTrue(notices.get(0).contains("settings.properties"), notices.get(0));
    }
}
