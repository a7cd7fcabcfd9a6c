package vblank.web.console;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.ref.Reference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.runtime.Decimals;
import vblank.cartridge.runtime.Heap;
import vblank.cartridge.runtime.Hooks;
import vblank.machine.model.Program;
import vblank.web.PageFiles;
import vblank.web.PageProgram;
import vblank.web.SourcePlace;
import vblank.web.patch.Instructions;
import vblank.web.patch.Patches;

/** What the cartridge's runtime asks of the JVM. */
final class RuntimePatches {
    private static final ClassLoader CARTRIDGE = new PageLoader();

    private RuntimePatches() {}

    private static final class PageLoader extends ClassLoader implements Supplier<Program.Socket> {
        @Override
        public Program.Socket get() {
            return PageProgram.socket();
        }
    }

    @Patches(Class.class)
    static final class OfClass {
        public static @Nullable ClassLoader getClassLoader(Class<?> type) {
            return type.getName().startsWith("java.") ? null : CARTRIDGE;
        }

        public static InputStream getResourceAsStream(Class<?> type, String name) {
            return new ByteArrayInputStream(PageFiles.bytes(getPackageName(type).replace('.', '/') + "/" + name));
        }

        public static String getPackageName(Class<?> type) {
            return type.getName().substring(0, Math.max(0, type.getName().lastIndexOf('.')));
        }

        public static boolean isHidden(Class<?> type) {
            return type.getName().contains("$lambda$_");
        }

        public static boolean isRecord(Class<?> type) {
            return type.getSuperclass() == Record.class;
        }
    }

    @Patches(ClassLoader.class)
    static final class OfClassLoader {
        public static String getName(ClassLoader loader) {
            return "cartridge";
        }
    }

    @Patches(StackTraceElement.class)
    static final class OfFrame {
        public static String getClassLoaderName(StackTraceElement frame) {
            return CARTRIDGE.getName();
        }
    }

    @Patches(Throwable.class)
    static final class OfThrowable {
        public static Throwable fillInStackTrace(Throwable thrown) {
            thrown.setStackTrace(SourcePlace.stack());
            return thrown;
        }
    }

    @Patches(Reference.class)
    static final class OfReference {
        @SuppressWarnings("ReferenceEquality")
        public static boolean refersTo(Reference<?> reference, Object object) {
            return reference.get() == object;
        }
    }

    /** A page's own text for a number is already the shortest. */
    @Patches(Decimals.class)
    static final class OfDecimals {
        public static String of(double value) {
            return Double.toString(value);
        }

        public static String of(float value) {
            return Float.toString(value);
        }
    }

    @Patches(Hooks.class)
    static final class OfHooks {
        /** A browser's stack runs out long before the console's limit, and cartridge.js reports that. */
        public static void recount() {}
    }

    @Patches(Heap.class)
    static final class OfHeap {
        /** A browser does not tell, and has a limit of its own. */
        public static long used() {
            return 0;
        }

        public static void look() {}

        /** A negative length would trap. */
        public static void grid(int[] lengths) {
            Heap.grid(lengths);
            for (int length : lengths) {
                Instructions.length(length);
            }
        }
    }
}
