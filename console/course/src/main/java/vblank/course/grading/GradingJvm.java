package vblank.course.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vblank.course.ScratchFolder;
import vblank.machine.model.Beam;

/**
 * Reads and runs hand-ins in a second JVM, which is replaced whenever one has hung it or filled its memory. So nothing that
 * one hand-in does can cost another its mark. A request is a line that names a student, and the answer is a line too.
 */
public final class GradingJvm implements Closeable {
    public static final String FLAG = "--serve";
    private static final String ANSWER = "vblank-mark ";
    private static final String PICTURE = "picture.png";

    /** The second JVM's temporary folder, so that nothing is left if it has to be killed. */
    private final ScratchFolder scratch = new ScratchFolder();

    private final List<String> command;
    private final long secondsAllowed;
    private @Nullable Process process;

    /** The arguments begin with the main class. */
    GradingJvm(List<String> arguments, long refreshes) throws IOException {
        command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-OmitStackTraceInFastThrow",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + scratch.path,
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(arguments);
        secondsAllowed = 60 + refreshes / Beam.REFRESHES_PER_SECOND;
    }

    /** The second JVM's side. It returns when the requests end, or when this JVM is no longer fit to grade another. */
    public static void serve(Scheme scheme, Path place, MarkSheet sheet, PrintStream out) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Path picture = Path.of(System.getProperty("java.io.tmpdir"), PICTURE);
        try (HandIns finder = new HandIns(place, sheet::isOutput)) {
            Map<String, HandIn> students = finder.all().stream()
                    .collect(Collectors.toMap(each -> encode(each.key()), each -> each, (one, other) -> one));
            answer(out, "ready");
            for (String key = requests.readLine(); key != null; key = requests.readLine()) {
                HandIn handIn = students.get(key);
                Mark mark =
                        handIn == null ? Mark.fail("It was moved during the grading.") : handIn.mark(scheme, picture);
                answer(
                        out,
                        String.join(
                                " ", mark.result(), "" + mark.score(), encode(mark.detail()), encode(mark.feedback())));
                boolean cpuLost = Thread.getAllStackTraces().keySet().stream()
                        .anyMatch(thread -> thread.getName().equals("vblank-cpu"));
                if (cpuLost || mark.feedback().contains("out of memory")) {
                    return;
                }
            }
        }
    }

    /** On a line of its own, whatever a teacher's check has printed. */
    private static void answer(PrintStream out, String words) {
        out.println("\n" + ANSWER + words);
        out.flush();
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    /** Where the picture of the last hand-in is, if it has one. */
    Path picture() {
        return scratch.path.resolve(PICTURE);
    }

    Mark grade(HandIn handIn) throws IOException {
        Files.deleteIfExists(picture());
        boolean fresh = process == null;
        Process jvm = process == null ? start() : process;
        process = jvm;
        // A PrintStream does not throw if the JVM has already left.
        new PrintStream(jvm.getOutputStream(), true, UTF_8).println(encode(handIn.key()));
        CompletableFuture<Boolean> late =
                new CompletableFuture<Boolean>().completeOnTimeout(true, secondsAllowed, TimeUnit.SECONDS);
        CompletableFuture<Void> unused = late.thenAccept(tooLate -> {
            if (tooLate) {
                jvm.toHandle().destroyForcibly();
            }
        });
        String[] answer = read(jvm).split(" ", -1);
        boolean inTime = late.complete(false);
        if (answer.length == 4) {
            return new Mark(
                    answer[0].equals("pass"),
                    Integer.parseInt(answer[1]),
                    URLDecoder.decode(answer[2], UTF_8),
                    URLDecoder.decode(answer[3], UTF_8));
        }
        stop();
        if (!inTime) {
            return Mark.fail(stoppedAfter(secondsAllowed));
        }
        return fresh
                ? Mark.fail("Java itself failed on it: look for something that takes too much memory.")
                : grade(handIn);
    }

    static String stoppedAfter(long seconds) {
        return "It was stopped after " + seconds + " seconds: look for a slow call into the Java library.";
    }

    private Process start() throws IOException {
        Process jvm = new ProcessBuilder(command).redirectErrorStream(true).start();
        if (read(jvm).isEmpty()) {
            throw new IOException("A second JVM could not be started to run the hand-ins.");
        }
        return jvm;
    }

    /** The next answer, past anything that the JVM itself says; empty if it has ended. */
    private static String read(Process jvm) throws IOException {
        BufferedReader lines = jvm.inputReader(UTF_8);
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.startsWith(ANSWER)) {
                return line.substring(ANSWER.length());
            }
        }
        return "";
    }

    private void stop() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
            process = null;
        }
    }

    @Override
    public void close() throws IOException {
        stop();
        scratch.close();
    }
}
