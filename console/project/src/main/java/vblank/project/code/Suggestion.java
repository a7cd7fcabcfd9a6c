package vblank.project.code;

import java.util.List;
import java.util.Locale;

/**
 * One thing that could be typed.
 *
 * @param parameters of a method or a constructor, each as a type and a name
 * @param detail its type, or a class's package
 * @param className the qualified name of a class, or of the class that a member is in; otherwise empty
 * @param html its documentation
 */
public record Suggestion(
        Kind kind, String name, List<String> parameters, String detail, String className, String html) {
    /** In the order in which they are offered. */
    public enum Kind {
        ASSET,
        VARIABLE,
        FIELD,
        METHOD,
        KEYWORD,
        CLASS,
        CONSTRUCTOR
    }

    static Suggestion word(Kind kind, String name, String detail) {
        return new Suggestion(kind, name, List.of(), detail, "", "");
    }

    public boolean isCall() {
        return kind == Kind.METHOD || kind == Kind.CONSTRUCTOR;
    }

    public String label() {
        return isCall() ? name + "(" + String.join(", ", parameters) + ")" : name;
    }

    /** 3 if it starts with what was typed, 2 if it does in another case, 1 if a later word of it does, or else 0. */
    public int fit(String typed) {
        String lower = typed.toLowerCase(Locale.ROOT);
        if (name.toLowerCase(Locale.ROOT).startsWith(lower)) {
            return name.startsWith(typed) ? 3 : 2;
        }
        String words = name.replaceAll("(?<=[a-z])(?=[A-Z])|[_/]", " ").toLowerCase(Locale.ROOT);
        return typed.length() > 2 && words.contains(" " + lower) ? 1 : 0;
    }
}
