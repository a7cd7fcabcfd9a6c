package vblank.cli;

import static java.awt.event.InputEvent.BUTTON1_DOWN_MASK;
import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_5;
import static java.awt.event.KeyEvent.VK_ALT;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F6;
import static java.awt.event.KeyEvent.VK_HOME;
import static java.awt.event.KeyEvent.VK_Z;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JList;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.api.Palette;

/** The studio, used with real keys and a real mouse. */
@Tag("window")
class StudioWindowIT {
    private static final String SKY = "static final int SKY = Palette.NAVY;";

    @TempDir
    Path folder;

    private static void awaitColour(RealWindow window, int colour) {
        window.await("colour " + colour, () -> window.colourAt(80, 20) == Palette.rgb(colour));
    }

    private static void awaitKeys(RealWindow window, String name) {
        window.await(
                name + " to have the keys",
                () -> Stream.ofNullable(RealWindow.focusOwner()).anyMatch(owner -> name.equals(owner.getName())));
    }

    private static void awaitProblem(RealWindow window, String part) {
        JList<?> list = (JList<?>) window.find("problems");
        window.await(
                "the problem '" + part + "'",
                () -> RealWindow.onSwing(() -> list.getModel().getSize() > 0
                        && list.getModel().getElementAt(0).toString().contains(part)));
    }

    private static void awaitFile(RealWindow window, Path file, String part) {
        window.await(file + " to hold '" + part + "'", () -> {
            try {
                return Files.readString(file).contains(part);
            } catch (IOException notYet) {
                return false;
            }
        });
    }

    /** Gives the editor the keys, with the first place that has this text selected. */
    private static void select(RealWindow window, String text) {
        window.key(VK_CONTROL, VK_1);
        awaitKeys(window, "code");
        JTextComponent code = (JTextComponent) window.find("code");
        RealWindow.onSwing(() -> {
            code.select(code.getText().indexOf(text), code.getText().indexOf(text) + text.length());
            return code;
        });
    }

    private static Point placeOf(RealWindow window, String text, int offset) {
        JTextComponent code = (JTextComponent) window.find("code");
        return RealWindow.onSwing(() -> {
            try {
                Rectangle letter = code.modelToView2D(code.getText().indexOf(text) + offset)
                        .getBounds();
                return new Point(
                        code.getLocationOnScreen().x + letter.x + 2, code.getLocationOnScreen().y + letter.y + 6);
            } catch (BadLocationException e) {
                throw new AssertionError(e);
            }
        });
    }

    @Test
    void aNewcomerStartsChangesMendsTunesAndSharesAGame() throws Exception {
        try (RealWindow window = RealWindow.open()) {
            window.click("new-game");
            awaitKeys(window, "game-name");
            window.type("Moon hop 1\n");
            awaitKeys(window, "screen");
            awaitColour(window, Palette.NAVY);
            Path game = RealWindow.home().resolve("games/moon-hop-1");
            Path source = game.resolve("src/main/java/game/MoonHop1.java");

            window.key(VK_ESCAPE);
            window.awaitText("keys", "editor");
            select(window, "NAVY");
            window.type("PURPEL");
            awaitProblem(window, "PURPEL");
            assertEquals(Palette.rgb(Palette.NAVY), window.colourAt(80, 20));
            select(window, "PURPEL");
            window.type("PURPLE");
            awaitColour(window, Palette.PURPLE);

            select(window, "-JUMP_SPEED");
            window.type("1 / score;//");
            awaitFile(window, source, "1 / score;//");
            window.awaitText("message", "Reloaded");
            window.key(VK_F6);
            awaitKeys(window, "screen");
            window.await("a crash", () -> {
                window.key(VK_Z);
                return window.showing("problems").isPresent();
            });
            awaitProblem(window, "crashed");
            JTextComponent code = (JTextComponent) window.find("code");
            assertTrue(RealWindow.onSwing(
                    () -> code.getText().startsWith("hero.dy = 1 / score", code.getCaretPosition())));
            select(window, "1 / score;//");
            window.type("-4");
            window.await("the crash to go", () -> window.showing("problems").isEmpty());

            window.key(VK_CONTROL, VK_HOME);
            window.await("the top", () -> RealWindow.onSwing(() -> code.getVisibleRect().y < 10));
            window.key(VK_F6);
            awaitKeys(window, "screen");
            Point number = placeOf(window, "GROUND = 104", 10);
            window.robot.mouseMove(number.x, number.y);
            window.robot.mousePress(BUTTON1_DOWN_MASK);
            window.robot.mouseMove(number.x - 50, number.y);
            window.robot.mouseMove(number.x - 100, number.y);
            window.robot.mouseRelease(BUTTON1_DOWN_MASK);
            awaitFile(window, source, "GROUND = 84;");
            window.await("higher ground", () -> window.colourAt(2, 95) == Palette.rgb(Palette.BROWN));
            assertEquals("screen", RealWindow.focusOwner().getName());

            window.click("share");
            awaitKeys(window, "share-make");
            window.await("the form to be laid out", () -> RealWindow.onSwing(window.find("take-cover")::isValid));
            window.click("take-cover");
            window.await("the cover", () -> Files.exists(game.resolve("cover.png")));
            window.click("share-make");
            window.await("the page", () -> window.text("share-result").matches("(?s)(Made|Nothing).*"));
            assertTrue(
                    Files.readString(game.resolve("share/moon-hop-1.html")).contains("<title>Moon hop 1</title>"),
                    window.text("share-result"));
            assertEquals(
                    Palette.rgb(Palette.PURPLE),
                    ImageIO.read(game.resolve("cover.png").toFile()).getRGB(80, 20) & 0xFFFFFF);
        }
    }

    @Test
    void lettersAreNoShortcutsAndCompletionImportsAndUndoGivesBackTheBytes() throws Exception {
        Path source = Carts.write(folder, SKY, "int here;", "screen.clear(SKY);");
        String crlf = Files.readString(source).replace("\n", "\r\n");
        Files.writeString(source, crlf);
        try (RealWindow window = RealWindow.open("edit", source)) {
            awaitKeys(window, "screen");
            select(window, "int here;");
            window.type("int p1 = 0, mv = 2; ArrayDeq");
            window.await(
                    "the list",
                    () -> Stream.of(Window.getWindows())
                                    .filter(Window::isShowing)
                                    .count()
                            > 1);
            window.type("\n<String> names;");
            awaitFile(window, source, "ArrayDeque<String> names;");
            assertTrue(Files.readString(source).startsWith("import java.util.ArrayDeque;\r\nimport vblank"));
            window.key(VK_F6);
            window.awaitText("keys", "game");
            assertEquals("Keys go to the game", window.text("keys"));
            window.await("the first text", () -> {
                window.key(VK_CONTROL, VK_Z);
                return window.text("message").contains("nothing to undo");
            });
            window.quit();
            assertEquals(crlf, Files.readString(source));
            assertFalse(Files.readString(RealWindow.home().resolve("settings.properties"))
                    .contains("muted"));
        }
    }

    @Test
    void aClickOnAColourOffersTheOthers() throws Exception {
        try (RealWindow window = RealWindow.open("edit", Carts.write(folder, SKY, "", "screen.clear(SKY);"))) {
            awaitKeys(window, "screen");
            Point end = placeOf(window, "NAVY;", 5);
            window.robot.mouseMove(end.x + 18, end.y + 2);
            window.robot.mousePress(BUTTON1_DOWN_MASK);
            window.robot.mouseRelease(BUTTON1_DOWN_MASK);
            window.click("Palette.PINK");
            awaitColour(window, Palette.PINK);
        }
    }

    @Test
    void aNewLineAfterALongOneBringsTheLeftEdgeBack() throws Exception {
        Path source = Carts.write(folder, "", "", "/* " + "long ".repeat(60) + "end */");
        try (RealWindow window = RealWindow.open("edit", source)) {
            awaitKeys(window, "screen");
            select(window, "end */");
            JTextComponent code = (JTextComponent) window.find("code");
            window.await("the line's end", () -> RealWindow.onSwing(() -> code.getVisibleRect().x > 0));
            window.key(VK_ENTER);
            window.await("the left edge", () -> RealWindow.onSwing(() -> code.getVisibleRect().x == 0));
        }
    }

    @Test
    void anOutsideChangeIsTakenUpAndAConflictKeepsBoth() throws Exception {
        Path source = Carts.write(folder, SKY, "", "screen.clear(SKY);");
        try (RealWindow window = RealWindow.open("edit", source)) {
            awaitKeys(window, "screen");
            String theirs = Files.readString(source).replace("NAVY", "RED");
            Files.writeString(source, theirs);
            window.awaitText("code", "RED");
            awaitColour(window, Palette.RED);
            assertFalse(window.showing("banner").isPresent());

            select(window, "RED");
            window.type("GREEN");
            awaitFile(window, source, "GREEN");
            Files.writeString(source, theirs.replace("RED", "PINK"));
            window.awaitText("banner", "conflicts/Game-1.java");
            window.awaitText("code", "PINK");
            awaitFile(window, folder.resolve("conflicts/Game-1.java"), "GREEN");
            window.click("banner-Use mine");
            awaitColour(window, Palette.GREEN);
            awaitFile(window, folder.resolve("conflicts/Game-1.java"), "PINK");
        }
    }

    @Test
    void aGameThatDoesNotCompileOpensAtItsMistakeAndStartsOnceMended() throws Exception {
        Path source = Carts.write(folder, "Random dice;", "", "screen.clear(Palette.RED);");
        try (RealWindow window = RealWindow.open("edit", source)) {
            awaitProblem(window, "Import java.util.Random");
            awaitKeys(window, "code");
            window.key(VK_ALT, VK_ENTER);
            awaitColour(window, Palette.RED);
            assertEquals("code", RealWindow.focusOwner().getName());
            window.key(VK_F2);
            window.find("lab-rewind");
            window.key(VK_F2);
            window.awaitText("code", "import java.util.Random;");
        }
    }

    @Test
    void whatWasTypedSurvivesAKill() throws Exception {
        Path source = Carts.write(folder, SKY, "", "screen.clear(SKY);");
        try (OutsideWindow window = outside("edit", source)) {
            window.key("ctrl+1");
            window.key("ctrl+End");
            OutsideWindow.type("half a thou");
            window.await("the last letter", () -> Files.readString(source).endsWith("half a thou"));
            window.process.destroyForcibly().waitFor();
        }
        try (RealWindow window = RealWindow.open("edit", source)) {
            window.awaitText("code", "}\nhalf a thou");
        }
    }

    @Test
    void aMistakeInATuneSurvivesAQuitAtOnce() throws Exception {
        Path source = Carts.write(folder, SKY, "", "screen.clear(SKY);");
        Path tune = Files.writeString(folder.resolve("theme.tune"), "saw: C4");
        try (RealWindow window = RealWindow.open("edit", source)) {
            awaitKeys(window, "screen");
            window.key(VK_CONTROL, VK_5);
            window.await("the notation", () -> RealWindow.onSwing(window.find("notation")::isValid));
            window.click("notation");
            awaitKeys(window, "notation");
            window.type(" H7");
            window.awaitText("notation", "H7");
            window.quit();
            assertEquals("saw: C4 H7", Files.readString(tune));
        }
    }

    /** A replay under the second build would never reach 7, so only a kept state shows green. */
    @Test
    void playKeepsTheStateWhenAMethodIsSavedInAnIde() throws Exception {
        Path source = Carts.write(folder, "int level;", "level = 7;", "screen.clear(Palette.NAVY);");
        try (OutsideWindow window = outside("play", source)) {
            window.awaitColour(Palette.NAVY);
            Carts.write(folder, "int level;", "", "screen.clear(level == 7 ? Palette.GREEN : Palette.RED);");
            window.awaitColour(Palette.GREEN);
            Carts.write(
                    folder,
                    "int level;",
                    "for (int i = 0; level > 0; i++) if (i == 1_000_000) System.out.println(\"stuck\");",
                    "");
            window.await("an endless loop", () -> window.printed().contains("stuck"));
            Carts.write(folder, "int level;", "", "screen.clear(level == 7 ? Palette.PINK : Palette.RED);");
            window.awaitColour(Palette.PINK);
            Carts.write(folder, "int level, lives;", "", "screen.clear(level == 7 ? Palette.GREEN : Palette.RED);");
            window.awaitColour(Palette.RED);
        }
    }

    @Test
    void aRunThatIsBeingRecordedIsReplayedAndSoStillRecorded() throws Exception {
        Path source = Carts.write(folder, "", "", "screen.clear(Palette.NAVY);");
        try (OutsideWindow window = outside("play", source, "--record", folder.resolve("run.script"))) {
            window.awaitColour(Palette.NAVY);
            Carts.write(folder, "", "", "screen.clear(Palette.GREEN);");
            window.awaitColour(Palette.GREEN);
            assertEquals(0, window.quit());
            assertTrue(Files.readString(folder.resolve("run.script")).contains("seed"));
        }
    }

    private OutsideWindow outside(Object... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                System.getProperty("vblank.jar")));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("VBLANK_HOME", folder.resolve("home").toString());
        return new OutsideWindow(builder, folder.resolve("printed.log"), "Game - Vblank");
    }
}
