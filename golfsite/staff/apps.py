from django.contrib.admin import apps


class StaffConfig(apps.AdminConfig):
    default_site = "golfsite.staff.site.StaffSite"
