package vblank.course.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.machine.model.Beam;

/**
 * Runs hand-ins in a second JVM, which is replaced whenever one has hung it or filled its memory. So nothing that one
 * hand-in does can cost another its mark. A request is two lines, the cartridge and the file for a picture, and the
 * answer is one.
 */
public final class GradingJvm implements AutoCloseable {
    public static final String FLAG = "--serve";
    private static final String ANSWER = "mark ";

    private final List<String> command;
    private final long secondsAllowed;
    private @Nullable Process process;

    /** The arguments begin with the main class. */
    GradingJvm(List<String> arguments, long refreshes) {
        command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(arguments);
        secondsAllowed = 60 + refreshes / Beam.REFRESHES_PER_SECOND;
    }

    /** The second JVM's side. It returns when the requests end, or when this JVM is no longer fit to grade another. */
    public static void serve(Grader grader, PrintStream out) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream answers = new PrintStream(out, true, UTF_8);
        answers.println(ANSWER + "ready");
        for (String cartridge = requests.readLine(); cartridge != null; cartridge = requests.readLine()) {
            Path picture = Path.of(requests.readLine());
            Mark mark;
            try {
                mark = grader.grade(Cartridges.load(Path.of(cartridge)), picture);
            } catch (LoadException e) {
                mark = Mark.fail(e.getMessage().replaceAll("(?m)^\\s*\\^$", ""));
            } catch (IOException e) {
                answers.println(ANSWER + "error " + e.getMessage());
                return;
            }
            answers.println(ANSWER + mark.result() + " " + mark.detail());
            boolean cpuLost = Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(thread -> thread.getName().equals("vblank-cpu"));
            if (cpuLost || mark.detail().contains("out of memory")) {
                return;
            }
        }
    }

    Mark grade(Path cartridge, Path picture) throws IOException {
        boolean fresh = process == null;
        Process jvm = process == null ? start() : process;
        process = jvm;
        // A PrintStream does not throw if the JVM has already left.
        PrintStream requests = new PrintStream(jvm.getOutputStream(), false, UTF_8);
        requests.print(cartridge + "\n" + picture + "\n");
        requests.flush();
        CompletableFuture<Boolean> late =
                new CompletableFuture<Boolean>().completeOnTimeout(true, secondsAllowed, TimeUnit.SECONDS);
        CompletableFuture<Void> unused = late.thenAccept(tooLate -> {
            if (tooLate) {
                jvm.toHandle().destroyForcibly();
            }
        });
        String[] answer = read(jvm).split(" ", 2);
        boolean inTime = late.complete(false);
        if (answer[0].equals("error")) {
            throw new IOException(answer[1]);
        } else if (!answer[0].isEmpty()) {
            return new Mark(answer[0].equals("pass"), answer[1]);
        }
        close();
        if (!inTime) {
            return Mark.fail(
                    "It was stopped after " + secondsAllowed + " seconds: look for a slow call into the Java library.");
        }
        return fresh
                ? Mark.fail("Java itself failed on it: look for something that takes too much memory.")
                : grade(cartridge, picture);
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

    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
            process = null;
        }
    }
}
