#include "json.h"

#include <stdlib.h>
#include <string.h>

static const char *next_value(const char *at) { return at + strspn(at, " \t\r\n,:"); }

static const char *end_of_string(const char *at) {
    for (at++; *at && *at != '"'; at++)
        if (*at == '\\' && at[1]) at++;
    return *at ? at + 1 : at;
}

static const char *end_of(Json value) {
    if (*value == '"') return end_of_string(value);
    if (*value != '{' && *value != '[') return value + strcspn(value, " \t\r\n,:]}");
    const char *at = next_value(value + 1);
    while (*at && *at != '}' && *at != ']') at = next_value(end_of(at));
    return *at ? at + 1 : at;
}

/* The value at or after this place, unless its list or object ends first. */
static Json value_from(const char *at) {
    at = next_value(at);
    return *at && *at != '}' && *at != ']' ? at : NULL;
}

Json json_member(Json object, const char *key) {
    if (!object || *object != '{') return NULL;
    for (Json name = value_from(object + 1); name;) {
        Json value = value_from(end_of(name));
        if (!value || json_is(name, key)) return value;
        name = value_from(end_of(value));
    }
    return NULL;
}

Json json_item(Json list, size_t index) {
    if (!list || *list != '[') return NULL;
    Json item = value_from(list + 1);
    for (; item && index; index--) item = value_from(end_of(item));
    return item;
}

bool json_is(Json value, const char *text) {
    size_t length = strlen(text);
    return value && *value == '"' && !strncmp(value + 1, text, length) && value[length + 1] == '"';
}

double json_number(Json value, double otherwise) {
    if (!value) return otherwise;
    if (*value == 't' || *value == 'f') return *value == 't';
    Json name = json_member(value, "value"); /* "inf", "-inf" or "nan", which strtod reads */
    const char *start = name ? name + 1 : value;
    char *end;
    double number = strtod(start, &end);
    return end == start ? otherwise : number;
}
