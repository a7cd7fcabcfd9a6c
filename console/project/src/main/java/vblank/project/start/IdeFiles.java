package vblank.project.start;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Disk;
import vblank.cartridge.rom.Limits;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Project;
import vblank.host.files.AtomicFile;

/**
 * Lets Maven and an IDE see the code that the console sees. A clone gets its copy of Vblank back, and since a pom cannot
 * say "all that is in lib", one profile in it is kept up to date. The rest of the pom is its author's.
 */
public final class IdeFiles {
    static final String CONSOLE = "lib/vblank.jar";

    private static final Pattern OLD_PROFILE =
            Pattern.compile("(?s)[ \t]*<profile>\\s*<id>vblank-lib</id>.*?</profile>\r?\n?");
    private static final Pattern PACKAGE =
            Pattern.compile("(?m)^\\s*package\\s+([\\p{javaJavaIdentifierPart}.]+)\\s*;");

    private static final String PROFILE = """
                <profile>
                  <id>vblank-lib</id>
                  <!-- Vblank rewrites this profile to match the lib folder. -->
                  <activation><jdk>[17,)</jdk></activation>
            %s    </profile>
            """;
    private static final String JAR = """
                    <dependency>
                      <groupId>lib</groupId><artifactId>%s</artifactId><version>local</version>
                      <scope>system</scope><systemPath>${project.basedir}/%s</systemPath>
                    </dependency>
            """;
    private static final String SOURCES = """
                  <build><plugins><plugin>
                    <groupId>org.codehaus.mojo</groupId><artifactId>build-helper-maven-plugin</artifactId><version>3.6.0</version>
                    <executions><execution>
                      <id>vblank-lib</id>
                      <goals><goal>add-source</goal></goals>
                      <configuration><sources>%s</sources></configuration>
                    </execution></executions>
                  </plugin></plugins></build>
            """;

    private IdeFiles() {}

    /** Does nothing unless the folder has a pom from {@code vblank new}. Each change or failure is told in a sentence. */
    public static void update(Path folder, Consumer<String> notice) {
        Path pom = folder.resolve("pom.xml");
        try {
            // Read byte for byte, so that the author's text is written back as it was in any encoding.
            String old = Files.isRegularFile(pom, LinkOption.NOFOLLOW_LINKS) ? Files.readString(pom, ISO_8859_1) : "";
            if (!old.contains(CONSOLE)) {
                return;
            }
            if (Files.notExists(folder.resolve(CONSOLE), LinkOption.NOFOLLOW_LINKS)) {
                AtomicFile.write(folder.resolve(CONSOLE), Files.readAllBytes(OwnJar.locate()));
                notice.accept("Copied Vblank to " + CONSOLE + ", for Maven and your IDE.");
            }
            String now = with(old, profile(Project.scan(folder)).replace("\n", old.contains("\r\n") ? "\r\n" : "\n"));
            if (!now.equals(old)) {
                AtomicFile.write(pom, now.getBytes(ISO_8859_1));
                notice.accept("Updated pom.xml to match the lib folder. Reload it in your IDE.");
            }
        } catch (IOException e) {
            notice.accept("Maven may not find what is in lib: " + e.getMessage());
        } catch (LoadException e) {
            // Loading the project fails in the same way, and says why.
        }
    }

    private static String with(String pom, String profile) {
        Matcher old = OLD_PROFILE.matcher(pom);
        if (old.find()) {
            return old.replaceFirst(Matcher.quoteReplacement(profile));
        }
        String line = pom.contains("\r\n") ? "\r\n" : "\n";
        boolean hasProfiles = pom.contains("</profiles>");
        String added =
                hasProfiles || profile.isEmpty() ? profile : "  <profiles>" + line + profile + "  </profiles>" + line;
        return pom.replaceFirst(hasProfiles ? " *</profiles>" : "</project>", Matcher.quoteReplacement(added) + "$0");
    }

    private static String profile(Project project) throws LoadException {
        String jars = project.jars().keySet().stream()
                .map(name -> JAR.formatted(name.substring("lib/".length()).replaceAll("[^\\w.-]", "_"), xml(name)))
                .collect(Collectors.joining());
        Set<String> roots = new TreeSet<>();
        for (var source : project.sources().entrySet()) {
            if (source.getKey().startsWith("lib/")) {
                roots.add("<source>" + xml(root(source.getKey(), source.getValue())) + "</source>");
            }
        }
        String body = (jars.isEmpty() ? "" : "      <dependencies>\n" + jars + "      </dependencies>\n")
                + (roots.isEmpty() ? "" : SOURCES.formatted(String.join("", roots)));
        return body.isEmpty() ? "" : PROFILE.formatted(body);
    }

    /** The folder above those that are named after a source file's package. */
    private static String root(String name, Path file) throws LoadException {
        String folder = name.substring(0, name.lastIndexOf('/'));
        Matcher declared = PACKAGE.matcher(TypedText.decode(Disk.read(file, Limits.MAX_TEXT_BYTES)));
        String below = declared.find() ? "/" + declared.group(1).replace('.', '/') : "";
        return folder.endsWith(below) ? folder.substring(0, folder.length() - below.length()) : folder;
    }

    private static String xml(String text) {
        return text.codePoints()
                .mapToObj(c -> c > '~' || c == '&' || c == '<' ? "&#" + c + ";" : Character.toString(c))
                .collect(Collectors.joining());
    }
}
