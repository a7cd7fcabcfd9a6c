package vblank.cartridge.source;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.cartridge.assets.Names;

/**
 * The file names that some source could spell out of its strings, its constants' names, numbers and separators:
 * {@code "level" + n} mentions level2.txt. This is how a ROM built in a crowded folder leaves the neighbours out.
 */
final class MentionedFiles {
    private static final Pattern STRING_OR_CONSTANT =
            Pattern.compile("//[^\n]*+|'\\\\?\"'|\"((?:[^\"\\\\\n]++|\\\\.){0,200}+)\"|\\b(\\p{Lu}[\\p{Lu}\\d_]++)\\b");
    private static final Pattern BETWEEN_PIECES = Pattern.compile("%[-\\d$]*[a-z]|/");
    private static final String GLUE = "0123456789-_./ ";

    private final Set<String> pieces = new HashSet<>();

    MentionedFiles(String source) {
        Matcher match = STRING_OR_CONSTANT.matcher(source);
        while (match.find()) {
            String text = match.group(1) != null ? match.group(1) : match.group(2);
            if (text != null) {
                String key = Names.key(text);
                pieces.add(key);
                BETWEEN_PIECES.splitAsStream(key).forEach(pieces::add);
            }
        }
    }

    boolean includes(String name) {
        String key = Names.key(name);
        return spells(key) || spells(Names.stem(key));
    }

    /** Whether the source has the ending too. */
    boolean includesInFull(String name) {
        String key = Names.key(name);
        return spells(key) && pieces.stream().anyMatch(piece -> piece.endsWith(Names.ending(key)));
    }

    private boolean spells(String name) {
        // For each prefix: 0 if it cannot be spelt, 1 if it is glue alone, 2 if it has a piece in it.
        int[] spelt = new int[name.length() + 1];
        spelt[0] = 1;
        for (int from = 0; from < name.length(); from++) {
            if (spelt[from] == 0) {
                continue;
            }
            if (GLUE.indexOf(name.charAt(from)) >= 0) {
                spelt[from + 1] = Math.max(spelt[from + 1], spelt[from]);
            }
            for (int to = from + 1; to <= name.length(); to++) {
                String piece = name.substring(from, to);
                if (pieces.contains(piece)) {
                    spelt[to] = Math.max(spelt[to], piece.startsWith(".") ? spelt[from] : 2);
                }
            }
        }
        return spelt[name.length()] == 2;
    }
}
