// A new group's rounds open at its founder's midnight.

const field = document.getElementById("id_time_zone");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
if ([...field.options].some((option) => option.value === own)) field.value = own;
