package vblank.project.code;

/** Turns a documentation comment into the simple HTML that Swing shows. Only plain formatting tags get through. */
public final class Javadoc {
    private Javadoc() {}

    public static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    static String html(String comment) {
        StringBuilder html = new StringBuilder();
        int place = 0;
        for (int tag; (tag = comment.indexOf("{@", place)) >= 0; ) {
            html.append(prose(comment.substring(place, tag)));
            place = tag + 1;
            for (int depth = 1; depth > 0 && place < comment.length(); place++) {
                depth += comment.charAt(place) == '{' ? 1 : comment.charAt(place) == '}' ? -1 : 0;
            }
            String[] parts =
                    comment.substring(tag + 1, Math.max(tag + 1, place - 1)).split("\\s", 2);
            String inside = parts.length > 1 ? parts[1] : "";
            if (parts[0].startsWith("@link")) {
                inside = inside.replaceFirst("(?s)^[^\\s(]+(\\(.*?\\))?\\s+(?=\\S)", "")
                        .replaceFirst("^#", "")
                        .replace('#', '.');
            }
            html.append("<code>").append(escape(inside.stripTrailing())).append("</code>");
        }
        return html.append(prose(comment.substring(place))).toString();
    }

    private static String prose(String text) {
        return escape(text)
                .replaceAll("&lt;(/?(?:p|pre|ul|ol|li|b|i|em|code))&gt;", "<$1>")
                .replaceAll("&amp;(\\w+;)", "&$1")
                .replaceAll("(?m)^\\s*@(?:param|throws)\\s+(\\S+)", "<br><b>$1</b>:")
                .replaceAll("(?m)^\\s*@return", "<br>Returns")
                .replaceAll("(?m)^\\s*@(?:see|since|author|jls|spec)\\b.*", "");
    }
}
