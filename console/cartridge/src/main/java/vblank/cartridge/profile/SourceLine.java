package vblank.cartridge.profile;

/**
 * A line of a cartridge's source.
 *
 * @param line 0 if the class file does not say
 * @param className the binary name, such as {@code game.Ball$Trail}
 * @param method for a lambda, the method that it is written in
 */
public record SourceLine(String file, int line, String className, String method) {
    /** Takes a method by the name that it has in a class file. */
    public static SourceLine of(String file, int line, String className, String method) {
        String name = method.replaceFirst("^lambda\\$(.+?)\\$+\\d+$", "$1")
                .replaceFirst("^<init>$", "new")
                .replaceFirst("^(<clinit>|static initialiser)$", "static");
        return new SourceLine(file, line, className, name);
    }

    /** Such as {@code Ball.java:12}. */
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }

    /** Such as {@code Ball.Trail.draw}. */
    public String shortName() {
        return className.substring(className.lastIndexOf('.') + 1).replace('$', '.') + "." + method;
    }

    /** The file's path below the source folder, such as {@code game/Ball.java}. */
    public String path() {
        return className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/') + file;
    }
}
