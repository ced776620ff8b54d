# Writes `enums` random enums from a `seed`, and a main() that gives each to random.hpp with the names and values that
# the header must see. The generator is written out, so that every awk gives the same enums.
function pick(n) {
    seed = seed * 48271 % 2147483647
    return int(seed / 8) % n
}

function any(list,    items) { return items[1 + pick(split(list, items, " "))] }

# A value as C++ text, or "" if the type cannot hold it. Sets `seen`.
function value(shape, i, width, signed,    n) {
    seen = 1
    if (shape == "mixed")
        shape = any("run bits bits small negative far")
    if (shape == "bits" && (n = pick(pick(3) ? 8 : width)) >= 7)
        return n < width - signed ? "1ULL << " n : "-(1LL << " (n - 1) ") * 2"
    n = shape == "bits" ? 2 ^ n : shape == "run" ? start + i : shape == "small" ? pick(256) : \
        shape == "far" ? 257 + 2 * pick(5000) : -1 - pick(pick(2) ? 2 : 127)
    seen = n < 256
    if (n >= 2 ^ (width - signed) || (n < 0 && !signed && width == 8))
        return ""
    return n < 0 && !signed ? "UINT" width "_MAX - " (-1 - n) : n
}

function write_enum(e,    width, signed, scoped, fixed, shape, i, count, name, text, list, rows, type, told, taken) {
    width = any("8 16 32 32 64")
    signed = pick(2)
    scoped = pick(2)
    fixed = scoped || pick(2) || width != 32
    shape = any("run bits bits small mixed mixed")
    start = pick(3) - signed
    count = 1 + pick(10)
    for (i = 0; i < count; i++) {
        name = any("P_ P_ Q_ x") any("A A1 Ab AB b7 9 0x Sky_12 Long_enough_to_pass_for_a_cast " "N" i " M" i " K" i)
        text = value(i ? shape : any("run bits"), i, width, signed)
        if (text == "" || name in taken || text in taken)
            continue
        taken[name]; taken[text]
        list = list name " = " text ", "
        rows = rows "{\"" name "\", n" e "::@::" name ", " (seen ? "true" : "false") "}, "
    }
    if (list == "")
        return write_enum(e)
    text = "enum " (scoped ? "class " : "") "E" (fixed ? " : " (signed ? "" : "u") "int" width "_t" : "") " { " list "};"
    type = pick(4) ? "E" : "Box<void(int, int), ','>::E"
    told = any("- - - - true false FLAGS PLAIN")
    print "namespace n" e " { " (type == "E" ? text : "template <class, char> struct Box { " text " };")
    print (told ~ /^[A-Z]/ ? "FLAGTEXT_IS_" told "(" type "); }" : "}")
    gsub(/@/, type, rows)
    print "template <> struct flagtext::describe<n" e "::" type "> {"
    print "    static constexpr const char *prefix = \"" any("P_ none") (pick(2) ? " Q_" : "") "\";"
    print (told !~ /^[a-z]/ ? "" : "    static constexpr bool choice = " told ";\n") "};"
    calls = calls "    check<n" e "::" type ", !refused(" e ")>(" e ", {" rows "});\n"
}

BEGIN {
    print "#include \"random.hpp\""
    for (e = 0; e < enums; e++)
        write_enum(e)
    print "int main() {\n" calls "    return failed;\n}"
}
