package vblank.project.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;

/**
 * The files of a new project, in memory.
 *
 * @param mainFile the cartridge's source, which is the file to open first
 * @param files contents by relative path
 */
public record Scaffold(GameName name, String mainFile, SortedMap<String, byte[]> files) {
    /** One package for every project: no folder's name can make it a keyword, or collide with a library's. */
    private static final String PACKAGE = "game";

    private static final String SOURCES = "src/main/java/";
    private static final String PROPERTIES = "cartridge.properties";
    private static final String MAIN_METHOD = """

                /** Run or debug this in an IDE. */
                public static void main(String[] args) {
                    Vblank.play(%s.class, args);
                }
            }
            """;

    /** The project for a folder of this name, from a template or a built-in game. */
    public static Scaffold of(String folder, String template) throws IOException, LoadException {
        return switch (template.strip().toLowerCase(Locale.ROOT)) {
            case "starter" -> starter(folder);
            case "empty" -> empty(folder);
            case "platformer" -> platformer(folder);
            case "top-down" -> example(folder, "top-down", "TopDown", """
                    wood.tmx tiles.tsx tiles.png hero.png hero.json slime.png slime.json lantern.png lantern.json
                    owl.png slash.png light.sfx ouch.sfx squash.sfx swing.sfx theme.tune""");
            default -> copy(folder, template);
        };
    }

    /** A small game to change. */
    private static Scaffold starter(String folder) throws IOException {
        String code = (template("Game.java") + template("GameTest.java")).replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
        GameName name = GameName.of(folder, word -> mentions(code, word));
        Scaffold project = around(name, "GameTest.java");
        project.fill(project.mainFile, "Game.java");
        project.fill(PROPERTIES, PROPERTIES);
        for (String asset : List.of("hero.png", "hero.json", "star.png")) {
            project.files.put("assets/" + asset, resource(asset));
        }
        return project;
    }

    private static Scaffold empty(String folder) throws IOException {
        GameName name = GameName.of(folder, word -> word.matches("Test|Vblank"));
        Scaffold project = around(name, "empty/EmptyTest.java");
        project.fill(project.mainFile, "empty/Empty.java");
        project.fill(PROPERTIES, "empty/" + PROPERTIES);
        return project;
    }

    /** A platformer for two, made of the files that editors save. */
    private static Scaffold platformer(String folder) throws IOException {
        Scaffold project = example(folder, "platformer", "Platformer", """
                meadow.tmx tiles.tsx tiles.png hills.png hero.aseprite slime.aseprite font.fnt font.png theme.ogg""");
        project.fill("win.txt", "platformer/win");
        return project;
    }

    /** A whole game that has a folder of its own among the templates. */
    private static Scaffold example(String folder, String template, String className, String assets)
            throws IOException {
        GameName own = GameName.of(folder, word -> false);
        String from = template + "/";
        Scaffold project = around(new GameName(own.title(), own.stem(), className), from + className + "Test.java");
        project.fill(project.mainFile, from + className + ".java");
        project.fill(PROPERTIES, from + PROPERTIES);
        for (String asset : assets.split("\\s", -1)) project.files.put("assets/" + asset, resource(from + asset));
        return project;
    }

    /** A copy of a built-in game. Its classes keep their names, which its comments and the manual use. */
    private static Scaffold copy(String folder, String game) throws IOException, LoadException {
        SortedMap<String, byte[]> source = Cartridges.source(game);
        String properties = new String(Objects.requireNonNull(source.remove(PROPERTIES)), UTF_8);
        Properties values = new Properties();
        values.load(new StringReader(properties));
        String main = values.getProperty("main");
        String oldPackage = main.substring(0, main.lastIndexOf('.'));
        GameName own = GameName.of(folder, word -> false);
        GameName name = new GameName(own.title(), own.stem(), main.substring(oldPackage.length() + 1));

        Scaffold project = around(name, "CopyTest.java");
        project.put(
                PROPERTIES,
                properties
                        .replaceFirst("(?m)^id=.*", "id=" + name.newId())
                        .replaceFirst("(?m)^title=.*", "title=" + name.title())
                        .replace(oldPackage, PACKAGE));
        for (Map.Entry<String, byte[]> file : source.entrySet()) {
            String path = file.getKey().replace(SOURCES + oldPackage.replace('.', '/'), SOURCES + PACKAGE);
            if (path.endsWith(".java")) {
                String text = new String(file.getValue(), UTF_8).replace(oldPackage, PACKAGE);
                project.put(path, path.equals(project.mainFile) ? withMain(text, name.className()) : text);
            } else {
                project.files.put(path, file.getValue());
            }
        }
        return project;
    }

    /** What every project has around its game. */
    private static Scaffold around(GameName name, String test) throws IOException {
        Scaffold project = new Scaffold(name, SOURCES + PACKAGE + "/" + name.className() + ".java", new TreeMap<>());
        project.fill("src/test/java/" + PACKAGE + "/" + name.className() + "Test.java", test);
        project.fill("pom.xml", "pom.xml");
        project.fill("README.md", "README.md");
        project.fill(".gitignore", "gitignore");
        project.files.put(IdeFiles.CONSOLE, Files.readAllBytes(OwnJar.locate()));
        return project;
    }

    private static String withMain(String source, String className) {
        return source.substring(0, source.lastIndexOf('}'))
                        .replaceFirst("(?m)^import vblank", "import vblank.Vblank;\n$0")
                + MAIN_METHOD.formatted(className);
    }

    private static boolean mentions(String code, String word) {
        return Pattern.compile("\\b" + word + "\\b").matcher(code).find();
    }

    private void fill(String path, String template) throws IOException {
        put(
                path,
                template(template)
                        .replace("@CLASS@", name.className())
                        .replace("@ID@", name.newId())
                        .replace("@STEM@", name.stem())
                        .replace("@TITLE@", name.title()));
    }

    private void put(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    /** The ending keeps tools from taking a template for the real thing. */
    private static String template(String name) throws IOException {
        return new String(resource(name + ".txt"), UTF_8);
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Scaffold.class.getResourceAsStream("template/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        }
    }
}
