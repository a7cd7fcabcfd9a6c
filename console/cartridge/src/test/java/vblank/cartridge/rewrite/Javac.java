package vblank.cartridge.rewrite;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles test cartridges in memory, against everything that the tests can see. */
final class Javac {
    private Javac() {}

    /** From sources by path ({@code game/Ball.java}) to class files by binary name. */
    static Map<String, byte[]> compile(Map<String, String> sources) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        Map<String, byte[]> classes = new TreeMap<>();
        JavaFileManager files = new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return sink(name, classes);
            }
        };
        List<JavaFileObject> units = sources.entrySet().stream()
                .map(each -> source(each.getKey(), each.getValue()))
                .toList();
        StringWriter errors = new StringWriter();
        List<String> options = List.of("--release", "17", "-g", "-proc:none");
        assertTrue(javac.getTask(errors, files, null, options, null, units).call(), errors::toString);
        return classes;
    }

    private static JavaFileObject source(String path, String text) {
        return new SimpleJavaFileObject(URI.create("test:///" + path), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean lenient) {
                return text;
            }
        };
    }

    private static JavaFileObject sink(String name, Map<String, byte[]> classes) {
        return new SimpleJavaFileObject(URI.create("test:///" + name), JavaFileObject.Kind.CLASS) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classes.put(name, toByteArray());
                    }
                };
            }
        };
    }
}
