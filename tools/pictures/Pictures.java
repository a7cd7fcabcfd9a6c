import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import vblank.api.Screen;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.cli.Main;
import vblank.course.lessons.Lesson;
import vblank.course.lessons.LessonStep;
import vblank.host.capture.Gif;
import vblank.host.capture.Lettering;
import vblank.host.capture.Sheet;
import vblank.host.driving.Rates;
import vblank.host.files.AtomicFile;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.judges.Counts;
import vblank.machine.model.Event;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * Makes docs/lessons.md and its pictures, and every other picture in the docs, all from the built
 * console. Those of the window need a display, best at 1280x720. From the repository's root:
 *
 * <pre>java -cp tools/cli/target/vblank.jar tools/pictures/Pictures.java</pre>
 */
public final class Pictures {
    private static final Path DOCS = Path.of("docs");
    private static final int WIDTH_OF_TEXT = 120;

    /** The refresh to take a picture at, for the cartridges where the usual one shows nothing special. */
    private static final Map<String, Integer> MOMENTS = Map.of("skeleton-patrol", 375, "skirmish", 400, "Stale", 400, "Events", 125, "Statues", 380, "Rolling", 275, "Variable", 350, "Fixed", 350, "Delay", 900);

    private static final int USUAL_MOMENT = 250;
    private static final int MEASURED_REFRESHES = 120;

    private static final String INTRODUCTION = """
            # Lessons

            These are the words of the window's **Lessons** menu (Alt+E), which sets each step up and shows its code.
            [Teaching](teaching.md) has the keys and the exercises. The pictures are real refreshes, and the figures under
            them cover the two seconds before.

            """;

    private static final String ENDING = """
            ## Sources

            Double Buffer, Game Loop, Update Method and Event Queue follow Robert Nystrom's *Game Programming Patterns*.
            Double-buffered state follows Zachary Booth Simpson.

            ## Changing a lesson

            The text is in the package `vblank.course.lessons`, and the code in
            `console/course/src/main/resources/vblank/course`. `LessonsIT` and its kin hold the code to what the text says. After a build,
            one command remakes this page and all the pictures in the docs:

            ```
            java -cp tools/cli/target/vblank.jar tools/pictures/Pictures.java
            ```
            """;

    /** A stretch of the GIF. */
    private record Act(String mode, int refreshes, String title, int colour, String note) {}

    private Pictures() {}

    public static void main(String[] args) throws IOException, LoadException, InterruptedException {
        if (!Files.isDirectory(DOCS)) {
            System.err.println("There is no docs folder here. Run this from the repository's root.");
            System.exit(2);
        }
        StringBuilder page = new StringBuilder(INTRODUCTION);
        List<Lesson> lessons = Lesson.all();
        for (Lesson lesson : lessons) {
            picture(lesson);
            page.append(section(lessons.indexOf(lesson) + 1, lesson));
        }
        write(DOCS.resolve("lessons.md"), page + ENDING);
        tearing();
        String compare = DOCS.resolve("pictures/compare.png").toString();
        Files.deleteIfExists(Path.of(compare)); // The command would keep the old one as a copy.
        int status = Main.run(System.out, System.err, "compare", "skeleton-patrol", "--screenshot", compare);
        System.exit(status == 0 ? Math.max(ofTheWindow("Screenshots"), ofTheWindow("WhyFilm")) : status);
    }

    private static int ofTheWindow(String program) throws IOException, InterruptedException {
        if (GraphicsEnvironment.isHeadless()) {
            System.err.println("There is no display, so the pictures of the window are left as they are.");
            return 0;
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = System.getProperty("java.class.path");
        ProcessBuilder builder = new ProcessBuilder(
                        java, "-javaagent:" + jar, "-cp", jar, "tools/pictures/" + program + ".java")
                .inheritIO();
        Path home = Files.createTempDirectory(Path.of("tools", "cli", "target"), "home");
        builder.environment().put("VBLANK_HOME", home.toString());
        return builder.start().waitFor();
    }

    private static String section(int number, Lesson lesson) {
        StringBuilder text = new StringBuilder("## " + number + ". " + lesson.title() + "\n\n");
        text.append("![" + lesson.title() + ", step by step](pictures/" + lesson.id() + ".png)\n\n");
        for (LessonStep step : lesson.steps()) {
            text.append(paragraph("**" + step.name() + (step.canFlash() ? " (can flash)" : "") + ".** " + step.look()));
        }
        return text + paragraph("**When it fits.** " + lesson.fits()) + paragraph("**What it costs.** " + lesson.costs());
    }

    private static String paragraph(String text) {
        return text.replaceAll("(.{1," + WIDTH_OF_TEXT + "})(?: |$)", "$1\n") + "\n";
    }

    private static void picture(Lesson lesson) throws IOException, LoadException {
        Sheet sheet = new Sheet();
        Set<List<Object>> taken = new HashSet<>();
        for (LessonStep step : lesson.steps()) {
            // Slow motion looks no different in a still.
            if (taken.add(List.of(step.route(), step.settings()))) {
                add(step, sheet);
            }
        }
        sheet.write(DOCS.resolve("pictures/" + lesson.id() + ".png"), 2);
    }

    private static void add(LessonStep step, Sheet sheet) throws LoadException {
        try (Machine machine = new ThreadedMachine(step.setup(step.route().load()), Video.INLINE)) {
            machine.run(MOMENTS.getOrDefault(step.route().cartridge(), USUAL_MOMENT) - MEASURED_REFRESHES);
            Counts before = machine.counts();
            machine.run(MEASURED_REFRESHES);
            Rates rates = Rates.between(before, machine.counts());
            // Where only some refreshes tear, show one that does.
            long torn = machine.counts().torn();
            for (int tries = 0; rates.torn() > 0 && machine.counts().torn() == torn && tries < 60; tries++) {
                machine.run(1);
            }
            String figures = rates.frames() + " frames/s, " + rates.updates() + " updates/s\n" + rates.torn()
                    + " torn/s, CPU " + rates.load() + "% busy";
            sheet.add(machine.colours(), step.name(), step.settings().isEmpty() ? "" : figures);
        }
    }

    /** One frame a tick, at 59 ticks a second, makes the damage roll gently down the picture instead of strobing. */
    private static void tearing() throws IOException, LoadException {
        List<Act> acts = List.of(
                new Act("flip", 90, "Two pages", 0x7EE787, "The beam reads a finished frame"),
                new Act("single", 180, "One page", 0xFF9A4D, "The beam reads it half drawn"),
                new Act("flip", 90, "Two pages again", 0x7EE787, "Healed, while the game runs on"));
        Setup setup = new Setup(Cartridges.load("skeleton-patrol"))
                .settings(Settings.DEFAULT.with("loop", "nap").with("tick-rate", "59"));
        Lettering lettering = new Lettering();
        try (Machine machine = new ThreadedMachine(setup, Video.INLINE);
                Gif gif = Gif.open(DOCS.resolve("pictures/tearing.gif"), 3)) {
            machine.run(30);
            for (Act act : acts) {
                machine.send(new Event.Setting("mode", act.mode()));
                // Every fourth refresh keeps the file small.
                for (int shown = 0; shown < act.refreshes(); shown += 4) {
                    machine.run(4);
                    int[] picture = captioned(machine.colours(), act, lettering);
                    for (int repeat = 0; repeat < 4; repeat++) {
                        gif.add(picture);
                    }
                }
            }
            gif.finish();
        }
    }

    /** The caption covers the strip in which the title screen names its keys. */
    private static int[] captioned(int[] colours, Act act, Lettering lettering) {
        int top = 99;
        int[] picture = colours.clone();
        Arrays.fill(picture, top * Screen.WIDTH, picture.length, 0x30333B);
        String title = act.title() + ": --mode " + act.mode();
        lettering.write(picture, title, (Screen.WIDTH - lettering.width(title)) / 2, top + 2, act.colour());
        lettering.write(
                picture,
                act.note(),
                (Screen.WIDTH - lettering.width(act.note())) / 2,
                top + 2 + Lettering.LINE,
                0xFFFFFF);
        return picture;
    }

    private static void write(Path file, String text) throws IOException {
        AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    }
}
