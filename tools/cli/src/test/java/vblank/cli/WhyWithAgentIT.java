package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.jvm.Agent;

/** The jar asks by redefining the running classes, which a test's JVM cannot. So {@link WhyIT} runs again in one that can. */
@Tag("slow")
class WhyWithAgentIT {
    @Test
    void theAnswersAreTheSameFromSnapshots(@TempDir Path folder) throws Exception {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("--add-opens.*|-XX:.*"))
                .forEach(command::add);
        command.addAll(List.of(
                "-javaagent:" + System.getProperty("vblank.jar"),
                "-cp",
                System.getProperty("java.class.path"),
                WhyWithAgentIT.class.getName(),
                folder.toString()));
        Path log = folder.resolve("log.txt");
        int status = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        assertEquals(0, status, Files.readString(log));
    }

    public static void main(String[] args) throws Exception {
        assertTrue(Agent.isLoaded());
        WhyIT.load();
        for (Method method : WhyIT.class.getDeclaredMethods()) {
            if (method.isAnnotationPresent(Test.class)) {
                WhyIT test = new WhyIT();
                test.play();
                Path folder = Files.createTempDirectory(Path.of(args[0]), "test");
                method.invoke(test, method.getParameterCount() == 0 ? new Object[0] : new Object[] {folder});
                test.close();
            }
        }
    }
}
