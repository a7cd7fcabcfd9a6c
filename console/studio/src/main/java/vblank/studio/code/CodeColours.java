package vblank.studio.code;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.SyntaxScheme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** The colours of code, in the dark look and the light one. */
public enum CodeColours {
    PAPER(0x1E2026, 0xFFFFFF),
    THIS_LINE(0x272A33, 0xF3F5FA),
    SELECTED(0x2F4A73, 0xBBD6FB),
    SAME_WORD(0x353A47, 0xE6EAF3),
    TEXT(0xD9DCE3, 0x1F2329),
    FAINT(0x6C7382, 0x8D94A0),
    COMMENT(0x8B93A3, 0x667080),
    KEYWORD(0xFF8FB8, 0xB0226B),
    TYPE(0x6CC7FF, 0x0B62B8),
    CALL(0xF2DA8C, 0x7A5400),
    NUMBER(0xFFB066, 0xB34700),
    QUOTED(0x94DB8B, 0x1B7A35),
    WRONG(0xFF7B80, 0xC4212B),
    WRONG_LINE(0x38242B, 0xFDEDEE);

    private final Color dark;
    private final Color light;

    CodeColours(int dark, int light) {
        this.dark = new Color(dark);
        this.light = new Color(light);
    }

    public Color get() {
        return FlatLaf.isLafDark() ? dark : light;
    }

    static void apply(RSyntaxTextArea area) {
        SyntaxScheme scheme = new SyntaxScheme(false);
        for (int type = 0; type < scheme.getStyleCount(); type++) {
            scheme.setStyle(type, new org.fife.ui.rsyntaxtextarea.Style(of(type).get()));
        }
        area.setSyntaxScheme(scheme);
        area.setFont(RSyntaxTextArea.getDefaultFont().deriveFont((float) UIScale.scale(13)));
        area.setBackground(PAPER.get());
        area.setForeground(TEXT.get());
        area.setCaretColor(TEXT.get());
        area.setSelectionColor(SELECTED.get());
        area.setCurrentLineHighlightColor(THIS_LINE.get());
        area.setMarkOccurrencesColor(SAME_WORD.get());
        area.setMatchedBracketBGColor(SAME_WORD.get());
        area.setMatchedBracketBorderColor(FAINT.get());
    }

    private static CodeColours of(int token) {
        return switch (token) {
            case TokenTypes.COMMENT_EOL,
                    TokenTypes.COMMENT_MULTILINE,
                    TokenTypes.COMMENT_DOCUMENTATION,
                    TokenTypes.COMMENT_KEYWORD,
                    TokenTypes.COMMENT_MARKUP,
                    TokenTypes.MARKUP_COMMENT,
                    TokenTypes.ANNOTATION -> COMMENT;
            case TokenTypes.RESERVED_WORD,
                    TokenTypes.RESERVED_WORD_2,
                    TokenTypes.DATA_TYPE,
                    TokenTypes.MARKUP_TAG_NAME -> KEYWORD;
            case TokenTypes.FUNCTION, TokenTypes.VARIABLE, TokenTypes.MARKUP_TAG_ATTRIBUTE -> TYPE;
            case TokenTypes.LITERAL_BOOLEAN,
                    TokenTypes.LITERAL_NUMBER_DECIMAL_INT,
                    TokenTypes.LITERAL_NUMBER_FLOAT,
                    TokenTypes.LITERAL_NUMBER_HEXADECIMAL -> NUMBER;
            case TokenTypes.LITERAL_STRING_DOUBLE_QUOTE,
                    TokenTypes.LITERAL_CHAR,
                    TokenTypes.ERROR_STRING_DOUBLE,
                    TokenTypes.MARKUP_TAG_ATTRIBUTE_VALUE -> QUOTED;
            default -> TEXT;
        };
    }
}
