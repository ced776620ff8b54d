# The build folder, included by the Makefile: which paths it may have, whose it is, and what it was built with.
quote = '$(subst ','\'',$(1))'
# $(call any_of,CHARACTERS,TEXT) is empty unless TEXT has one of the CHARACTERS.
any_of = $(strip $(foreach character,$(1),$(findstring $(character),$(2))))

NOT_IN_BUILD := " ' ` \ $$ \# ; : = % * ? & | < > ( ) [ ] { }
ifneq ($(words x$(BUILD)x)$(filter -% /,$(BUILD)/)$(call any_of,$(NOT_IN_BUILD),$(BUILD)),1)
$(error BUILD must be a path with no space, no "-" at its start, and none of $(NOT_IN_BUILD))
endif

# The build folder records these, and other values rebuild it. An install starts from the recorded values, so
# that "make CC=clang" and then "make install" installs what clang built. The command line and the environment
# override them, and "clean" forgets them.
CLEANING := $(filter clean,$(MAKECMDGOALS))
SETTINGS := SYSTEM CC AR CFLAGS CPPFLAGS LDFLAGS
RECORD := $(BUILD)/.flagtext-settings
ifneq ($(and $(filter install install-strip,$(MAKECMDGOALS)),$(if $(CLEANING),,$(wildcard $(RECORD)))),)
$(foreach name,$(SETTINGS),$(if $(filter environment,$(origin $(name))),, \
	$(eval $(name) := $$(shell sed -n 's/^$(name)=//p' $(RECORD)))))
endif
ifneq ($(strip $(shell cat $(RECORD) 2>/dev/null)),$(strip $(foreach name,$(SETTINGS),$(name)=$($(name)))))
.PHONY: $(RECORD)
endif

# Every rule that writes to the build folder waits for this one. It marks the folder only if its own last mkdir made
# it, and the mark holds the folder's path, so that a copy of it elsewhere counts for nothing.
MARK := $(BUILD)/.flagtext-made-this
$(BUILD)/.:
	@mkdir -p "$$(dirname $(BUILD))"
	@test -d $(BUILD) || { mkdir $(BUILD) && (CDPATH= cd -P $(BUILD) && pwd -P) >$(MARK); }

$(RECORD): | $(BUILD)/.
	@printf '%s\n' $(foreach name,$(SETTINGS),$(call quote,$(name)=$($(name)))) >$@

# build/ and a marked folder are the build's own, and "clean" removes them whole.
OWN_FOLDER = $(or $(filter build,$(BUILD)),$(shell test $(BUILD) -ef "$$(cat $(MARK) 2>/dev/null)" && cat $(MARK)))

ifneq ($(CLEANING),)
.NOTPARALLEL:
endif
