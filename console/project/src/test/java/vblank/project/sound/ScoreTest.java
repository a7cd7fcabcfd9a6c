package vblank.project.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import vblank.api.Sound;
import vblank.api.Tune;
import vblank.api.Wave;
import vblank.machine.sound.AudioSink;
import vblank.project.art.TestProject;
import vblank.project.sound.Roll.Note;

class ScoreTest {
    private static final String TYPED = """
            # the cave
            tempo: 132
            pulse duty=0.25: c5 E5-G5 | [A5~ . G5>C5@4 -]*2   # twice
                             Bb4*3 saw C5 . . .
            triangle: [[C3 G3]*2 F3 -]*2
            drums: K H S@5 H
            """;

    @Property(tries = 60, seed = "1")
    void anyEditsAreHeardAsShownAndUndoToTheFirstBytes(@ForAll long seed) throws Exception {
        var random = new Random(seed);
        TestProject project = TestProject.inMemory().write("theme.tune", "\uFEFF" + TYPED.replace("\n", "\r\n"));
        List<Map<String, String>> history = new ArrayList<>(List.of(project.contents()));
        var score = new Score(TYPED);
        for (int i = 0; i < 15; i++) {
            score = change(score, random);
            history.add(
                    project.write(Map.of("theme.tune", project.documents.encode(Path.of("theme.tune"), score.text())))
                            .contents());
            Tune inGame = project.folder.load(assets -> assets.music("theme"));
            assertEquals(score.tune(), inGame);
            for (int voice = 0; voice < score.parts().size(); voice++)
                assertHeardAsShown(new Roll(score, voice), inGame);
        }
        assertTrue(project.text("theme.tune").startsWith("\uFEFF# the cave\r\n"));
        project.assertUndoesThrough(history);
    }

    @Test
    void aNoteChangesOnlyItsOwnWord() {
        Score changed = new Roll(new Score(TYPED), 0)
                .put(new Note(5, 1, Step.note(62, Wave.PULSE)))
                .score();
        assertEquals(TYPED.replace("A5~ .", "A5~ D5"), changed.text());
    }

    @Test
    void aRepeatIsWrittenAsOneAndCanBeWrittenOutAgain() {
        Score repeated = new Score("saw: C4 D4 E4").repeated(0, 0, 2).repeated(0, 0, 2);
        assertEquals("saw: [C4 D4]*3 E4", repeated.text());
        assertEquals(
                "saw: C4 D4 C4 D4 C4 D4 E4",
                repeated.writtenOut(0, repeat -> true).text());
    }

    @Test
    void aRepeatFillsTheSilenceAfterItAndLeavesLaterNotesInTime() {
        assertEquals(
                "saw: [C4 D4]*2 . E4",
                new Score("saw: C4 D4 | . . . E4").repeated(0, 0, 2).text());
    }

    @Test
    void aNoteWhereAShortVoiceGoesRoundChangesOnlyThatTime() {
        Score score = new Roll(new Score("saw: C4 - - - - -\ndrums: K H"), 1)
                .put(new Note(3, 1, Step.drum(1)))
                .score();
        assertEquals("saw: C4 - - - - -\ndrums: K H K S K H", score.text());
    }

    @Property(tries = 40, seed = "1")
    void everyEffectThatIsMadeOrVariedIsASoundThatCanBeDrawnOn(@ForAll Sketch.Kind kind, @ForAll long seed)
            throws Exception {
        var random = new Random(seed);
        Sketch made = Sketch.blank().random(kind, random);
        Sketch varied = made.varied(random);
        assertNotEquals(made.score().tune(), varied.score().tune());
        Sketch drawn = varied.with(35, rest -> Step.note(40, Wave.SAW), false);
        assertEquals(Step.note(40, Wave.SAW), drawn.steps().get(35));
        assertEquals(
                varied.steps().size(),
                drawn.with(35, note -> Step.REST, false).steps().size());
        Sound sound = TestProject.inMemory()
                .write("a.sfx", made.score().text())
                .folder
                .load(assets -> assets.sound("a"));
        assertTrue(sound.length() > 0.05 && sound.length() < 1, made.score().text());
    }

    @Test
    void aTuneThatIsChangedWhilePlayingGoesOnFromWhereItWas() {
        List<Boolean> loud = new ArrayList<>();
        var audition = new Audition(new AudioSink() {
            @Override
            public void accept(long refresh, short[] samples) {
                loud.add(IntStream.range(0, samples.length).anyMatch(i -> Math.abs(samples[i]) > 1000));
            }

            @Override
            public boolean needsEveryRefresh() {
                return true;
            }
        });
        audition.play(Tune.loop("pulse: . . . ."), 0);
        for (int i = 0; i < 20; i++) audition.advance();
        audition.play(Tune.loop("pulse: . . C4 ."), audition.position().orElseThrow());
        for (int i = 0; i < 40; i++) audition.advance();
        assertEquals(30, loud.indexOf(true));
        assertEquals(44, loud.lastIndexOf(true));
    }

    private static Score change(Score score, Random random) {
        int voice = random.nextInt(score.parts().size());
        var roll = new Roll(score, voice);
        Part part = score.part(voice);
        int first = random.nextInt(part.length());
        int end = first + 1 + random.nextInt(Math.min(6, part.length() - first));
        return switch (random.nextInt(11)) {
            case 0 -> roll.erase(first, end).score();
            case 1 -> score.repeated(voice, first, end);
            case 2 -> Roll.lasting(score, 1 + random.nextInt(4));
            case 3 -> score.parts().size() > 3 ? score.withoutVoice(voice) : score.withVoice("noise");
            case 4 -> score.withSetting("steps", 1 + random.nextInt(4)).withOption(voice, "volume", 0.5);
            case 5 ->
                roll.paste(roll.copy(first, end), random.nextInt(score.length()))
                        .score();
            case 6 -> {
                Score open = score.writtenOut(voice, repeat -> true);
                assertEquals(score.tune(), open.tune());
                yield open;
            }
            default -> {
                Step step = part.isDrums()
                        ? Step.drum(random.nextInt(3))
                        : Step.note(random.nextInt(120), part.wave())
                                .slidingTo(random.nextInt(120))
                                .wavering(random.nextBoolean());
                var note = new Note(random.nextInt(score.length() + 2), 1, step.loud(1 + random.nextInt(9)));
                Roll put = roll.put(note);
                assertEquals(note.step(), put.at(note.start()).orElseThrow().step(), score.text());
                yield put.score();
            }
        };
    }

    private static void assertHeardAsShown(Roll roll, Tune tune) {
        List<Tune.Note> heard = tune.voices().get(roll.voice());
        List<Note> shown = roll.notes();
        String text = roll.score().text();
        assertEquals(heard.size(), shown.size(), text);
        for (int i = 0; i < shown.size(); i++) {
            Step step = shown.get(i).step();
            assertEquals(
                    heard.get(i).start(), shown.get(i).start() * roll.score().stepSeconds(), 1e-6, text);
            if (step.kind() == Step.Kind.NOTE) {
                assertEquals(heard.get(i).sound().pitch(), Sound.hertz(Step.name(step.pitch())), 1e-6, text);
                assertEquals(heard.get(i).sound().wave(), step.wave(), text);
            }
        }
    }
}
