/* Finds values in JSON text without building a tree. A value is a pointer to its first
 * character, or NULL where there is none; every function accepts NULL. */
#ifndef JSON_H
#define JSON_H

#include <stdbool.h>
#include <stddef.h>

typedef const char *Json;

Json json_member(Json object, const char *key);
Json json_item(Json list, size_t index);

/* Whether the value is this string. Escapes are not decoded. */
bool json_is(Json value, const char *text);

/* A number, a boolean, or one of the protocol's tagged floats. Else `otherwise`. */
double json_number(Json value, double otherwise);

#endif
