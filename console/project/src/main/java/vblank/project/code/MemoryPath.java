package vblank.project.code;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import vblank.cartridge.assets.Names;
import vblank.project.code.Suggestion.Kind;

/** Lets javac find a project's other files and libraries in memory, so that it reads only those that it needs. */
final class MemoryPath extends ForwardingJavaFileManager<JavaFileManager> {
    /** A source file or a class file. */
    static final class Entry extends SimpleJavaFileObject {
        private final Path path;
        final String className;
        private final String text;
        private final byte[] bytes;

        Entry(Path path, String text) {
            super(URI.create("memory:/source"), Kind.SOURCE);
            this.path = path;
            this.text = text;
            bytes = new byte[0];
            className = (JavaText.packageOf(text) + "." + Names.stem(String.valueOf(path.getFileName())))
                    .replaceFirst("^\\.", "");
        }

        Entry(String className, byte[] bytes) {
            super(URI.create("memory:/class"), Kind.CLASS);
            this.className = className;
            this.bytes = bytes;
            path = Path.of("");
            text = "";
        }

        @Override
        public String getName() {
            return path.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == getKind() && !simpleName.endsWith("-info");
        }
    }

    private final List<Entry> entries;

    MemoryPath(JavaFileManager standard, List<Entry> entries) {
        super(standard);
        this.entries = entries;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        List<JavaFileObject> files = new ArrayList<>();
        super.list(location, name, kinds, recurse).forEach(files::add);
        for (Entry entry : entries) {
            Location home = entry.getKind() == JavaFileObject.Kind.SOURCE
                    ? StandardLocation.SOURCE_PATH
                    : StandardLocation.CLASS_PATH;
            if (home.equals(location)
                    && entry.className
                            .substring(0, Math.max(0, entry.className.lastIndexOf('.')))
                            .equals(name)) {
                files.add(entry);
            }
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Entry entry ? entry.className : super.inferBinaryName(location, file);
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return (one instanceof Entry || other instanceof Entry) ? one.equals(other) : super.isSameFile(one, other);
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return file instanceof Entry || super.contains(location, file);
    }
}
