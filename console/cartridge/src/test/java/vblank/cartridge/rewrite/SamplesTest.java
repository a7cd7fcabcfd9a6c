package vblank.cartridge.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import vblank.cartridge.rewrite.Sample.Note;
import vblank.cartridge.rewrite.Sample.Result;
import vblank.machine.model.Fault;

/** Runs the test cartridges in this package's resources on the real machine. */
class SamplesTest {
    @TestFactory
    Stream<DynamicTest> ordinaryJavaWorks() {
        return Sample.each("language.txt", SamplesTest::printsWhatItStates);
    }

    @TestFactory
    Stream<DynamicTest> codeCostsExactlyWhatTheTableSays() {
        return Sample.each("costs.txt", SamplesTest::printsWhatItStates);
    }

    @TestFactory
    Stream<DynamicTest> resultsAreTheSameOnEveryRunAndInEveryLocale() {
        return Sample.each("determinism.txt", sample -> {
            printsWhatItStates(sample);
            Locale usual = Locale.getDefault();
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            try {
                printsWhatItStates(sample);
            } finally {
                Locale.setDefault(usual);
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> aRefusalNamesEachLineAndWhatToUseInstead() {
        return Sample.each("refusals.txt", sample -> {
            String message = assertThrows(RefusedException.class, sample::admit).getMessage();
            List<Note> notes = sample.notes("refused");
            assertEquals(notes.size(), message.lines().count(), message);
            for (int i = 0; i < notes.size(); i++) {
                String problem = message.lines().toList().get(i);
                assertTrue(problem.startsWith("Game.java:" + notes.get(i).line() + ": "), message);
                assertTrue(problem.contains(notes.get(i).text()), message);
                assertTrue(problem.matches(".*; use .* instead"), message);
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> aFaultNamesItsLineAndNoHandlerRunsForAStop() {
        return Sample.each("faults.txt", sample -> {
            Result result = sample.run(0);
            Note note = sample.notes("fault").get(0);
            Fault fault = result.fault().orElseThrow();
            assertTrue(fault.message().contains(note.text()), fault::describe);
            assertEquals(Optional.of("Game.java:" + note.line()), fault.place(), fault::describe);
            assertEquals(stated(sample), result.printed());
        });
    }

    private static void printsWhatItStates(Sample sample) throws RefusedException {
        Result result = sample.run(0);
        assertEquals(Optional.empty(), result.fault().map(Fault::describe));
        assertFalse(stated(sample).isEmpty());
        assertEquals(stated(sample), result.printed());
    }

    private static List<String> stated(Sample sample) {
        return sample.notes("prints").stream().map(Note::text).toList();
    }
}
