// A new club starts in the time zone of the phone that makes it.

document.querySelector('[name="time_zone"]').value = Intl.DateTimeFormat().resolvedOptions().timeZone;
