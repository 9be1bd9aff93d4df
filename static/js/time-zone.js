var e=document.getElementById("id_time_zone"),o=Intl.DateTimeFormat().resolvedOptions().timeZone;[...e.options].some(t=>t.value===o)&&(e.value=o);
