#include "core/model/text.h"

#include <QTextDocument>

namespace qtpw {
namespace {

// Most text is ASCII with single spaces, and is its own readable form.
bool isPlain(const QString &text) {
    ushort previous = ' ';
    for (const QChar c : text) {
        const ushort code = c.unicode();
        if (code < ' ' || code > '~' || (code == ' ' && previous == ' '))
            return false;
        previous = code;
    }
    return previous != ' ' || text.isEmpty();
}

// Soft hyphens, zero-width spaces and direction marks, which nobody reads.
bool isInvisible(QChar c) {
    const ushort code = c.unicode();
    return code == 0xAD || code == 0x200B || code == 0x200E || code == 0x200F || code == 0xFEFF || code == 0xFFFC ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

} // namespace

QString withoutMnemonic(const QString &text) {
    if (std::none_of(text.begin(), text.end(), [](QChar c) { return c == u'&' || c == u'\t'; }))
        return text;
    QString result;
    for (int i = 0; i < text.size() && text[i] != u'\t'; ++i) {
        // Chinese and Japanese append the mnemonic, as in "ファイル(&F)".
        if (i + 3 < text.size() && text[i] == u'(' && text[i + 1] == u'&' && text[i + 2] != u'&' && text[i + 3] == u')')
            i += 3;
        else if (text[i] != u'&' || ++i < text.size())
            result += text[i];
    }
    return result;
}

QString withoutMarkup(QString text, Qt::TextFormat format) {
    if (format == Qt::PlainText)
        return text;
    const bool markdown = format == Qt::MarkdownText;
    if (!markdown && std::none_of(text.cbegin(), text.cend(), [](QChar c) { return c == u'<' || c == u'&'; }))
        return text;
    if (format == Qt::AutoText && !Qt::mightBeRichText(text))
        return text;
    QTextDocument document;
#if QT_CONFIG(textmarkdownreader)
    if (markdown) {
        document.setMarkdown(text);
        return document.toPlainText();
    }
#endif
    document.setHtml(text);
    return document.toPlainText();
}

QString readable(const QString &text) {
    if (isPlain(text))
        return text;
    QString result = text;
    result.truncate(int(std::remove_if(result.begin(), result.end(), isInvisible) - result.begin()));
    return result.simplified().normalized(QString::NormalizationForm_C);
}

QString comparable(const QString &text) {
    QString result = readable(text);
    const QChar last = result.isEmpty() ? QChar() : result.at(result.size() - 1);
    const int suffix = last == u':' || last == u'\u2026' || last == u'\uFF1A'  ? 1
                       : last == u'.' && result.endsWith(QLatin1String("...")) ? 3
                                                                               : 0;
    if (suffix == 0)
        return result;
    if (suffix == result.size())
        return last == u'\u2026' ? QStringLiteral("...") : result;
    return result.chopped(suffix).trimmed();
}

} // namespace qtpw
