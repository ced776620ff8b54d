# CC, CFLAGS, CPPFLAGS and LDFLAGS are yours; the flags that flagtext needs are added beside them.
# The targets that check the library are in tests/checks.mk.
CFLAGS ?= -O2 -Wall -Wextra
BUILD ?= build

prefix ?= /usr/local
libdir ?= $(prefix)/lib
includedir ?= $(prefix)/include

version_part = $(shell sed -n 's/^.define FLAGTEXT_VERSION_$(1) //p' include/flagtext/flagtext.h)
MAJOR := $(call version_part,MAJOR)
VERSION := $(MAJOR).$(call version_part,MINOR).$(call version_part,PATCH)

SONAME := libflagtext.so.$(MAJOR)
SHARED := libflagtext.so.$(VERSION)
ifeq ($(shell uname -s),Darwin)
SONAME_FLAG = -Wl,-install_name,$(libdir)/$(SONAME)
else
SONAME_FLAG = -Wl,-soname,$(SONAME)
endif

HEADERS := $(addprefix include/flagtext/,flagtext.h collide.h mail.h)
SOURCES := $(sort $(wildcard src/*.c))
PRIVATE_HEADERS := $(wildcard src/*.h)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY := $(BUILD)/libflagtext.a
EXAMPLES := $(patsubst %.c,$(BUILD)/%,$(wildcard examples/*.c))
COMPILE = $(CC) -std=c11 -Iinclude $(CPPFLAGS) $(CFLAGS)

.PHONY: all demo install uninstall dist amalgamation clean
.DELETE_ON_ERROR:

all: $(LIBRARY) $(BUILD)/libflagtext.so $(EXAMPLES)

$(BUILD)/src/%.o: src/%.c $(HEADERS) $(PRIVATE_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -fPIC -c $< -o $@

$(LIBRARY): $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/libflagtext.so: $(OBJECTS)
	$(CC) $(CFLAGS) -shared $(SONAME_FLAG) $(LDFLAGS) $^ -o $(BUILD)/$(SHARED)
	ln -sf $(SHARED) $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/examples/%: examples/%.c examples/tool.h $(LIBRARY)
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $< $(LIBRARY) -o $@

# Alone, the demo builds quietly, so that its output is all there is to read.
ifeq ($(MAKECMDGOALS),demo)
.SILENT:
endif
demo: $(EXAMPLES)
	@sh examples/demo.sh $(BUILD)/examples

clean:
	rm -rf $(BUILD)

include tests/checks.mk
